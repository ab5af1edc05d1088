//! A blow from a hand, blade or fang, before it becomes a hit.

use engine::Subject;
use engine::prelude::*;

use crate::{Hit, Sheets, is_alive, spend};

/// How hard would this unit strike now, whoever the target? Weapons answer below priority 100,
/// reinforcement at 100.
pub struct Blow {
    /// Who strikes.
    pub attacker: Entity,
    /// Whether the damage began as the unit's Attack, which weapons improve.
    pub armed: bool,
    /// The damage so far.
    pub damage: i32,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// The energy that it spends.
    pub cost: i32,
}

/// A blow of fixed damage, or with the unit's Attack and weapon.
pub fn blow(world: &World, attacker: Entity, fixed: Option<i32>) -> Blow {
    let damage = fixed.unwrap_or(world.stats(attacker).attack);
    ask(world, Blow { attacker, armed: fixed.is_none(), damage, cursed: false, cost: 0 })
}

/// Work done on a paid-for blow at a target: marks are used up and chances rolled.
pub struct Strike {
    /// Who strikes.
    pub attacker: Entity,
    /// The hit that it becomes.
    pub hit: Hit,
    /// Applied to the damage at the end, so that it is rounded once.
    pub multiplier: Fraction,
    /// Whether it is a plain melee action, and not driven by a technique.
    pub plain: bool,
}

impl Strike {
    /// Pays for a [`blow`] and aims it.
    pub fn begin(
        world: &mut World,
        attacker: Entity,
        target: Entity,
        subject: Subject,
        fixed: Option<i32>,
    ) -> Self {
        let Blow { damage, cursed, cost, .. } = blow(world, attacker, fixed);
        spend(world, attacker, cost);
        let hit = Hit { cursed, melee: true, ..Hit::new(Some(attacker), target, subject, damage) };
        Self { attacker, hit, multiplier: Fraction::ONE, plain: false }
    }

    /// Resolves it, and returns what became of its hit.
    pub fn land(self, world: &mut World) -> Hit {
        let Self { hit, multiplier, .. } = run_stages(world, self);
        Hit { damage: multiplier.round(hit.damage), ..hit }.land(world)
    }
}

/// A melee action: as many strikes as the attacker's Close Combat, while both stand.
pub fn melee(world: &mut World, attacker: Entity, target: Entity, subject: &Subject) {
    for _ in 0..world.stats(attacker).close_combat {
        if is_alive(world, attacker) && is_alive(world, target) {
            let strike = Strike::begin(world, attacker, target, subject.clone(), None);
            Strike { plain: true, ..strike }.land(world);
        }
    }
}
