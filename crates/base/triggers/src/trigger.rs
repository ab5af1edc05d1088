//! A trigger as content, and its tooltip.

use std::sync::{Arc, OnceLock};

use abilities::{Condition, Effect, Facts, explain_all, phrase_all};
use combat::{Explained, Qualities};
use content::{Label, Labelled, Number};
use engine::prelude::*;
use serde::Deserializer;
use serde::de::Error;

use crate::change::Change;
use crate::event::{Kind, On};

/// Each effect may strike a thousand times, so their number bounds the work of a turn.
const MOST_EFFECTS: usize = 16;

/// Sets effects off when something happens to its bearer:
/// `triggers: {"harvest": (on: Kill, effects: [Energy(amount: 5)])}`. The names are yours, and those
/// of all sources count. On an ability itself, it hears only what that ability's uses do.
#[content::documented]
pub(crate) struct Triggers {
    /// In the order written.
    pub all: Vec<Arc<Trigger>>,
    /// Those whose limits the player is shown.
    pub counted: Vec<Arc<Trigger>>,
    by_kind: [Vec<Arc<Trigger>>; Kind::COUNT],
    /// A bit for each kind of event that any of them listens to.
    pub kinds: u32,
}

/// When something happens, and its conditions and then its limits allow, it changes the hit and
/// does its effects.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rule {
    /// The event.
    pub on: On,
    /// What must hold then.
    #[serde(default)]
    pub when: Vec<Named<dyn Condition>>,
    /// It fires only on every Nth such event.
    #[serde(default)]
    pub every: Count,
    /// It fires only once in this span.
    #[serde(default)]
    pub once: Option<Span>,
    /// After it has fired, it rests for the remainder of that turn and this many more.
    #[serde(default)]
    pub cooldown: Option<Number<0, 100_000>>,
    /// The chance that it fires; certain if left out. A forecast supposes that an enemy's does, and
    /// that one of the player's side does not.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    pub chance: Fraction,
    /// What it does at once to the hit of a `Strike`, `BeforeHit` or `BeforeHurt`.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// What it does once the hit or the action is over. Any effect of an ability will do.
    #[serde(default)]
    pub effects: Vec<Named<dyn Effect>>,
    /// Whether its own effects can set it off again, as when each kill causes a blast.
    #[serde(default)]
    pub repeats: bool,
    /// What the log and forecasts call it; its item, status or trait if left out. On a creature it is
    /// the trigger's own name, with capitals.
    #[serde(default)]
    pub name: Option<Text>,
    /// Whether the log and the screen show only its effects, and not that it fired.
    #[serde(default)]
    pub quiet: bool,
}

impl Rule {
    /// Why a part of it can never work.
    fn doubt(&self) -> Option<Text> {
        let (kind, own) =
            (self.on.kind(), Facts::of_conditions(&self.when) | Facts::of_effects(&self.effects));
        let threshold =
            if let On::Becomes(condition) = &self.on { condition.needs() } else { Facts::NONE };
        let needs = self.changes.iter().fold(own | threshold, |needs, it| needs | it.needs());
        let is_late = kind == Kind::BeforeHurt
            && self.changes.iter().any(|it| matches!(it, Change::Pierce | Change::Curse));
        needs
            .without(kind.tells())
            .lacking()
            .or_else(|| is_late.then(|| text!("changes-the-attack")))
    }
}

/// A span in which a trigger fires only once.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Span {
    /// A turn.
    Turn,
    /// A fight, which ends after 5 turns without an enemy.
    Fight,
    /// Each floor, however often it is entered.
    Floor,
    /// The whole run.
    Run,
}

/// A [`Rule`] that has been checked.
struct Checked(Rule);

impl<'de> Deserialize<'de> for Checked {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rule = Rule::deserialize(deserializer)?;
        let kind = rule.on.kind();
        let fault = if content::outline::is_tracing() {
            None
        } else if rule.changes.is_empty() && rule.effects.is_empty() {
            Some(text!("trigger-does-nothing"))
        } else if !rule.changes.is_empty() && !kind.takes_changes() {
            Some(text!("changes-too-late"))
        } else if rule.changes.len().max(rule.effects.len()) > MOST_EFFECTS {
            Some(text!("too-many-effects", most = MOST_EFFECTS))
        } else if content::current_holder() == Holder::Ability && !kind.has_ability() {
            Some(text!("ability-cannot-hear"))
        } else {
            None
        };
        rule.doubt()
            .filter(|_| !content::outline::is_tracing())
            .into_iter()
            .for_each(content::doubt);
        fault.map_or(Ok(Self(rule)), |fault| Err(D::Error::custom(fault)))
    }
}

pub(crate) struct Trigger {
    pub rule: Rule,
    /// The id by which events name it.
    pub id: &'static str,
    /// What its counters are saved under: its entry and its id.
    pub key: String,
    /// What it is called, if not as its source.
    own_name: Option<Text>,
    /// It depends only on the content, and is asked for whenever its bearer changes.
    tooltip: OnceLock<Text>,
}

/// `blood_rage` as "Blood Rage".
fn title(id: &str) -> Text {
    let words = id.split(['_', '-']).map(|word| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    });
    Text::authored(&Vec::from_iter(words).join(" "))
}

impl<'de> Deserialize<'de> for Triggers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_creature = matches!(content::current_holder(), Holder::Clan | Holder::Creature);
        let trigger = |(Label(id), Checked(rule)): (Label, Checked)| {
            let own_name = rule.name.clone().or_else(|| is_creature.then(|| title(id)));
            Arc::new(Trigger {
                rule,
                id,
                key: format!("{}/{id}", content::current_entry()),
                own_name,
                tooltip: OnceLock::new(),
            })
        };
        let all = Vec::from_iter(Labelled::deserialize(deserializer)?.0.into_iter().map(trigger));
        let (mut by_kind, mut kinds) = (<[Vec<_>; Kind::COUNT]>::default(), 0);
        for trigger in &all {
            let rule = &trigger.rule;
            by_kind[rule.on.kind() as usize].push(trigger.clone());
            kinds |= rule.on.kind().bit();
            // It must hear of the end of a fight, to be ready for the next.
            kinds |= if rule.once == Some(Span::Fight) { Kind::FightEnded.bit() } else { 0 };
        }
        let lasts = |it: &Rule| {
            it.every.get() > 1
                || it.cooldown.is_some()
                || it.once.is_some_and(|it| it != Span::Turn)
        };
        let counted = all.iter().filter(|it| lasts(&it.rule) && !it.rule.quiet).cloned().collect();
        Ok(Self { all, counted, by_kind, kinds })
    }
}

impl Triggers {
    pub fn of_kind(&self, kind: Kind) -> &[Arc<Trigger>] {
        &self.by_kind[kind as usize]
    }
}

impl Trigger {
    pub fn name(&self, source: &Look) -> Text {
        self.own_name.clone().unwrap_or_else(|| source.name.clone())
    }

    /// Its tooltip.
    pub fn phrase(&self, world: &World) -> Text {
        self.tooltip.get_or_init(|| self.write_tooltip(world)).clone()
    }

    fn write_tooltip(&self, world: &World) -> Text {
        let (rule, voice) = (&self.rule, self.rule.on.kind().voice(world));
        let limits = [
            (rule.chance < Fraction::ONE)
                .then(|| text!("limit-chance", percent = rule.chance.as_percent())),
            rule.once.map(|span| match span {
                Span::Turn => text!("once-a-turn"),
                Span::Fight => text!("once-a-fight"),
                Span::Floor => text!("once-a-floor"),
                Span::Run => text!("once-a-run"),
            }),
            rule.cooldown.map(|turns| text!("limit-cooldown", turns = turns.get())),
        ];
        let mut others = Vec::from_iter(rule.when.iter().cloned());
        let about = others.iter().enumerate().filter(|_| rule.every.get() == 1);
        let about = about
            .filter_map(|(at, it)| Some((at, rule.on.phrase_about(it.topic(&voice)?)?)))
            .next();
        let mut event = match about {
            Some((at, event)) => {
                others.remove(at);
                event
            }
            None => rule.on.phrase(&voice, rule.every.get()),
        };
        for manner in others.iter().filter_map(|it| it.manner(&voice)) {
            event = text!("event-manner", event = event, manner = manner);
        }
        others.retain(|it| it.manner(&voice).is_none());
        let head = [event, phrase_all(&others, &voice)];
        let head = head.into_iter().chain(limits.into_iter().flatten()).filter(|it| !it.is_empty());
        let changes = rule.changes.iter().map(|it| it.phrase(&voice));
        let body = Text::list(
            changes.chain([explain_all(&rule.effects, &voice)]).filter(|it| !it.is_empty()),
        );
        let chains = rule.repeats
            && matches!(rule.on, On::Kill | On::Hit | On::DeathNearby)
            && !body.is_empty();
        let body = if chains { Text::list([body, text!("can-chain")]) } else { body };
        if body.is_empty() { body } else { text!("trigger", when = Text::list(head), what = body) }
    }
}

impl Part for Triggers {
    const NAME: &'static str = "triggers";
    const WORKS_ON: &'static [Holder] = {
        use Holder::{Ability, Clan, Creature, Gear, Lasting, Other, Status};
        &[Clan, Creature, Gear, Status, Lasting, Other, Ability]
    };
}

impl Explained for Triggers {
    fn explain(&self, world: &World) -> Text {
        Text::phrases(self.all.iter().map(|it| it.phrase(world)).filter(|it| !it.is_empty()))
    }

    fn note(&self, qualities: &mut Qualities) {
        self.all.iter().for_each(|it| crate::qualities::note(&it.rule, qualities));
    }
}
