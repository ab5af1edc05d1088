//! A blow from a hand, blade or fang, before it becomes a hit.

use engine::prelude::*;
use engine::{Subject, Sum};

use crate::{Hit, Sheets, is_alive, spend_on};

/// How hard would this unit strike now, whoever the target? Weapons answer below priority 100,
/// reinforcement at 100.
pub struct Blow {
    /// Who strikes.
    pub attacker: Entity,
    /// Whether the damage began as the unit's Attack, which weapons improve.
    pub armed: bool,
    /// The damage so far.
    pub damage: i32,
    /// How it came to that.
    pub sum: Sum,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// The energy that it spends.
    pub cost: i32,
    /// The points of reinforcement that this pays for.
    pub reinforced: i32,
}

/// A blow of fixed damage, or with the unit's Attack and weapon.
pub fn blow(world: &World, attacker: Entity, fixed: Option<i32>) -> Blow {
    let damage = fixed.unwrap_or(world.stats(attacker).attack);
    let sum =
        Sum::begin(world, || if fixed.is_some() { "Base damage" } else { "Attack" }.into(), damage);
    ask(
        world,
        Blow {
            attacker,
            armed: fixed.is_none(),
            damage,
            sum,
            cursed: false,
            cost: 0,
            reinforced: 0,
        },
    )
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
        let Blow { damage, sum, cursed, cost, reinforced, .. } = blow(world, attacker, fixed);
        spend_on(world, attacker, cost, |world| {
            crate::reinforcement::working(world, "Attack", reinforced)
        });
        let hit =
            Hit { sum, cursed, melee: true, ..Hit::new(Some(attacker), target, subject, damage) };
        Self { attacker, hit, multiplier: Fraction::ONE, plain: false }
    }

    /// Adds a multiplier, and notes it.
    pub fn multiply(&mut self, name: &str, by: Fraction) {
        self.multiplier = self.multiplier * by;
        self.hit
            .sum
            .note(|| format!("{name} ×{by}").into(), self.multiplier.round(self.hit.damage));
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
