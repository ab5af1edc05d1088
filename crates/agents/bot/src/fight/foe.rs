//! An enemy, as it is sized up before anything is rehearsed.

use rules::{Pos, UnitView};

pub struct Foe<'a> {
    pub unit: &'a UnitView,
    /// Its nearest tile.
    pub pos: Pos,
    /// The steps that it needs before it can strike.
    pub away: i64,
    pub asleep: bool,
    /// About the harm that it does in a turn.
    pub threat: i64,
    /// The upkeep of a barrier that it can raise.
    pub barrier: Option<i64>,
    pub has_domain: bool,
}

/// Even what never strikes is worth killing: it heals, guards, calls or breeds.
pub const LEAST_THREAT: i64 = 4;
/// More than anyone has health, and little enough that no loss overflows.
const MOST_THREAT: i64 = 1_000_000;

impl<'a> Foe<'a> {
    pub fn new(unit: &'a UnitView, pos: Pos, steps: i32) -> Self {
        let harm = unit.profiles.iter().filter(|it| !it.domain).map(|it| {
            let lingers = i64::from(it.inflicts.festers) * i64::from(it.turns.min(2));
            let harm = i64::from(it.damage) + lingers + i64::from(it.tends);
            // A technique is not used in every turn.
            if it.range == Some(1) { harm } else { harm / 2 }
        });
        let barrier = unit.profiles.iter().find(|it| it.grants.barrier && it.upkeep > 0);
        Self {
            unit,
            pos,
            away: i64::from(steps - 1),
            asleep: !unit.aware && steps > 1,
            threat: harm.fold(LEAST_THREAT, i64::max).min(MOST_THREAT),
            barrier: barrier.map(|it| it.upkeep.into()),
            has_domain: unit.profiles.iter().any(|it| it.domain),
        }
    }

    /// Whether its barrier is up, or will be before the player can strike.
    pub fn is_shielded(&self) -> bool {
        self.unit.qualities.barrier
            || self.barrier.is_some_and(|upkeep| i64::from(self.unit.ce) >= upkeep * 3)
    }
}
