//! Experience, the levels that it adds up to, and what each opens. Their place is the hall.

use combat::Creature;
use drafts::{Perk, Relic};
use engine::Setup;
use engine::prelude::*;
use lands::Land;

use crate::career::names;
use crate::{Action, Card, Counts, Department, Need, Shelf, Standing, Unlock, Visit};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<SchoolRules>();
    crate::add_department(app, &Hall);
}

/// Experience, and the School's levels.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SchoolRules {
    /// The experience for each floor after the first.
    pub floor: Amount,
    /// That for each floor of the Descent.
    pub deeper_floor: Amount,
    /// That for each boss and named curse.
    pub boss: Amount,
    /// That for a victory.
    pub victory: Amount,
    /// That for each floor after the first of a run that counted nothing itself, being of another
    /// ruleset or an earlier version. It stands for the bosses too.
    plain_floor: Amount,
    /// How many of a profile's first runs each raise its level, whatever they earn.
    pub promised_runs: Amount,
    /// The floor that such a run must reach.
    pub promise_floor: Count,
    /// The levels from the second on.
    levels: Vec<Level>,
}

impl Settings for SchoolRules {
    const SECTION: &'static str = "school";
}

/// A level. What no level lists is open from the first run.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    /// The experience that leads to it from the level before.
    experience: content::Number<1, 1_000_000>,
    /// The clans that it opens.
    #[serde(default)]
    clans: Lenient<Id<Creature>>,
    /// The lands that it opens.
    #[serde(default)]
    lands: Lenient<Id<Land>>,
    /// The perks that it opens.
    #[serde(default)]
    perks: Lenient<Id<Perk>>,
    /// The relics that it opens.
    #[serde(default)]
    relics: Lenient<Id<Relic>>,
}

/// The experience in some counts, by where it came from.
pub(crate) fn sources(world: &World, counts: &Counts) -> Counts {
    let (rules, mut all) = (world.settings::<SchoolRules>(), Counts::default());
    counts.under(names::EXPERIENCE).for_each(|(source, amount)| all.add(source, amount));
    let plain = [
        ("floors", names::PLAIN_FLOORS, rules.plain_floor),
        ("victory", names::PLAIN_VICTORIES, rules.victory),
    ];
    for (source, name, each) in plain {
        all.add(source, counts.get(name).saturating_mul(each.unsigned().into()));
    }
    all
}

pub(crate) fn standing(world: &World, totals: &Counts) -> Standing {
    let rules = world.settings::<SchoolRules>();
    let experience = sources(world, totals).iter().map(|it| it.1).fold(0, u64::saturating_add);
    let (mut level, mut left, mut toward_next) = (1, experience, None);
    for cost in rules.levels.iter().map(|it| u64::from(it.experience.unsigned())) {
        if left < cost {
            toward_next = Some((left, cost));
            break;
        }
        (level, left) = (level + 1, left - cost);
    }
    Standing { level, highest: rules.levels.len() as u32 + 1, experience, toward_next }
}

/// The experience at which a level is reached.
pub(crate) fn threshold(world: &World, level: u32) -> u64 {
    let rules = world.settings::<SchoolRules>();
    let below = rules.levels.iter().take(level.saturating_sub(1) as usize);
    below.map(|it| u64::from(it.experience.unsigned())).sum()
}

struct Hall;

impl Department for Hall {
    fn place(&self) -> &'static str {
        "hall"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let rules = visit.world.settings::<SchoolRules>();
        let note = text!(
            "hall-experience",
            floor = rules.floor.get(),
            boss = rules.boss.get(),
            victory = rules.victory.get()
        );
        let levels = crate::goals::next_levels(visit).take(5);
        vec![
            Shelf::new(text!("hall-next-levels"), note, levels),
            Shelf::new(text!("hall-switches"), Text::default(), switches(visit)),
        ]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let (world, mut all) = (visit.world, Vec::new());
        let does = |parts: Option<&Parts>| {
            parts.map_or_else(Text::default, |it| Text::phrases(combat::explain(world, it, &[])))
        };
        for (number, level) in (2..).zip(&world.settings::<SchoolRules>().levels) {
            let needs = &[Need::Level(Count::clamped(number))];
            all.extend(level.clans.iter().map(|&id| {
                let look = &world.table()[id].look;
                Unlock::new(id, text!("sort-clan"), look, look.description.as_phrase(), needs)
            }));
            all.extend(level.lands.iter().map(|&id| {
                let land = &world.table()[id];
                Unlock::new(id, text!("sort-land"), &land.look, land.rule.as_phrase(), needs)
            }));
            all.extend(level.perks.iter().map(|&id| {
                let perk = &world.table()[id];
                Unlock::new(id, text!("sort-perk"), &perk.look, does(perk.at(1)), needs)
            }));
            all.extend(level.relics.iter().map(|&id| {
                let relic = &world.table()[id];
                Unlock::new(id, text!("sort-relic"), &relic.look, does(Some(&relic.parts)), needs)
            }));
        }
        all
    }

    fn vet(&self, visit: &Visit, setup: &Setup) -> Result<(), Refusal> {
        visit.clan_needs(&setup.clan.trim().to_lowercase()).map_or(Ok(()), |needs| {
            Err(text!("clan-is-locked", clan = &setup.clan, needs = needs).into())
        })
    }
}

impl Visit<'_> {
    /// Whether the profile's runs are offered a perk.
    pub fn has_perk(&self, perk: Id<Perk>) -> bool {
        let rules = self.world.settings::<SchoolRules>();
        let mut ahead = rules.levels.iter().skip(self.standing.level as usize - 1);
        self.is_all_open() || !ahead.any(|it| it.perks.contains(&perk))
    }

    /// What the profile must still do to play the clan with this id; none if it can.
    pub fn clan_needs(&self, clan: &str) -> Option<Text> {
        let rules = self.world.settings::<SchoolRules>();
        let lists = |it: &Level| it.clans.iter().any(|id| id.as_str() == clan);
        let need = Need::Level(Count::clamped(rules.levels.iter().position(lists)? as i32 + 2));
        (!self.meets(std::slice::from_ref(&need))).then(|| need.words(self.world))
    }
}

fn switches(visit: &Visit) -> [Card; 2] {
    let switch = |name: &str, word: &str, title: Text, art: &str, summary: Text| {
        let (is_on, mut look) = (visit.chosen(name) > 0, Look::default());
        (look.name, look.art) = (title, art.into());
        let (verb, label) =
            if is_on { ("off", text!("switch-off")) } else { ("on", text!("switch-on")) };
        let action = Action::new(verb, word, label).setting(name, (!is_on).into());
        Card { is_lit: is_on, ..Card::new(&look, summary) }.with(action)
    };
    let plain = switch(
        names::NO_BONUSES,
        "no_bonuses",
        text!("no-bonuses"),
        "place_ladder",
        text!("no-bonuses-does"),
    );
    let mut open = switch(
        names::ALL_OPEN,
        "all_open",
        text!("all-open"),
        "place_modifiers",
        text!("all-open-does"),
    );
    for action in open.actions.iter_mut().filter(|_| !visit.career.is_marked()) {
        action.changes.push((names::MARKED.into(), 1));
        action.caution = Some(text!("all-open-caution"));
    }
    [plain, open]
}
