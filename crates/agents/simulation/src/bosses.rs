//! Following the fights with bosses.

use rules::{BossPower, Event, Observation, UnitId, UnitView};
use serde::Serialize;

use crate::tracking::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BossResult {
    Slain,
    KilledPlayer,
    Undecided,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct BossFight {
    pub kind: String,
    pub power: u32,
    pub floor: u32,
    pub result: BossResult,
    /// From the first blow by or at the boss to the last, both included.
    pub turns: u64,
    /// Whether the loser fell in the first turn, or from full health within one turn.
    pub in_one_turn: bool,
    #[serde(skip)]
    boss: UnitId,
    #[serde(skip)]
    began: u64,
}

impl BossFight {
    fn go_on(&mut self, step: &Step) {
        self.turns = step.before.turn.saturating_sub(self.began) + 1;
    }

    fn end(&mut self, step: &Step, result: BossResult, loser: Option<&UnitView>) {
        self.go_on(step);
        self.result = result;
        self.in_one_turn = self.turns == 1 || loser.is_some_and(|it| it.hp == it.max_hp);
    }
}

/// Begins or prolongs the fight with each boss that dealt or took a blow.
pub(crate) fn note_blow(fights: &mut Vec<BossFight>, step: &Step, blow: &Event) {
    let parties = [&blow.actor, &blow.target].into_iter().flatten();
    for unit in parties.filter_map(|party| step.unit(party.id)) {
        // A named curse has no Power, and counts as 0.
        let Some(power) = unit.get::<BossPower>().map(|power| power.0).or(unit.unique.then_some(0))
        else {
            continue;
        };
        match fights.iter_mut().find(|fight| fight.boss == unit.id) {
            Some(fight) => fight.go_on(step),
            None => fights.push(BossFight {
                kind: unit.kind.clone(),
                power,
                floor: step.seen.floor,
                result: BossResult::Undecided,
                turns: 1,
                in_one_turn: false,
                boss: unit.id,
                began: step.before.turn,
            }),
        }
    }
}

pub(crate) fn note_death(fights: &mut [BossFight], step: &Step, dead: UnitId) {
    if let Some(fight) = fights.iter_mut().find(|fight| fight.boss == dead) {
        fight.end(step, BossResult::Slain, in_sight(step.before, dead));
    }
}

/// A boss in sight is credited with a kill by its summons or its poison too.
pub(crate) fn note_defeat(fights: &mut [BossFight], step: &Step, killer: Option<UnitId>) {
    let present = fights.iter_mut().filter(|fight| in_sight(step.seen, fight.boss).is_some());
    if let Some(fight) = present.max_by_key(|fight| Some(fight.boss) == killer) {
        fight.end(step, BossResult::KilledPlayer, Some(&step.before.player.unit));
    }
}

pub(crate) fn in_sight(seen: &Observation, id: UnitId) -> Option<&UnitView> {
    seen.units.iter().find(|unit| unit.id == id)
}
