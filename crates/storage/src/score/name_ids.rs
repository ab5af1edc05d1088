//! The content's ids for the names in a score, by which later content or another language words them.

use rules::{Event, Observation, Report, Rules, Side, Text, cause_text};
use serde::{Deserialize, Serialize};

use super::Score;

/// The [ids](rules::Prose) of a score's names. One that has none is shown as it was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NameIds {
    clan: Option<String>,
    killer: Option<String>,
    attack: Option<String>,
}

impl NameIds {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those of the cause, if the report shows the whole of it and the content has its names.
    pub(crate) fn of_death(rules: &Rules, seen: &Observation, report: &Report) -> Option<Self> {
        let cause = seen.cause.as_ref()?;
        let hurts = |it: &&Event| it.target.as_ref().is_some_and(|it| it.side == Side::Player);
        let hit = report.events.iter().filter(hurts).rfind(|it| it.kind == "hit")?;
        let id = |name: &Text| rules.content().prose().id_of(name).map(String::from);
        let killer = hit.actor.as_ref().and_then(|actor| id(&actor.name));
        let ids = Self { clan: None, killer, attack: id(&hit.subject.as_ref()?.name) };
        (ids.cause(rules)? == *cause).then_some(ids)
    }

    pub(crate) fn with_clan(&self, rules: &Rules, seen: &Observation) -> Self {
        let clan = rules.content().prose().id_of(&seen.player.kind_name).map(String::from);
        Self { clan, ..self.clone() }
    }

    fn cause(&self, rules: &Rules) -> Option<Text> {
        let prose = rules.content().prose();
        let killer = match &self.killer {
            Some(id) => Some(prose.get(id)?),
            None => None,
        };
        Some(cause_text(killer, prose.get(self.attack.as_ref()?)?.clone()))
    }
}

impl Score {
    /// Words its clan and its cause by the one of `rules` that has its ruleset. What that lacks
    /// stays as it was stored.
    pub fn reword<'a>(&mut self, rules: impl IntoIterator<Item = &'a Rules>) {
        let Some(rules) = rules.into_iter().find(|it| it.name() == self.ruleset) else { return };
        if let Some(clan) =
            self.name_ids.clan.as_ref().and_then(|it| rules.content().prose().get(it))
        {
            self.clan_name = clan.into();
        }
        if let Some(cause) = self.name_ids.cause(rules) {
            self.cause = cause.into();
        }
    }

    /// It as the lab prints it for programs.
    pub fn json(&self) -> serde_json::Value {
        serde_json::json!(Self {
            name_ids: NameIds::default(),
            earned: Default::default(),
            ..self.clone()
        })
    }
}
