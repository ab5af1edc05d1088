//! A blow from a hand, blade or fang, before it becomes a hit.

use engine::prelude::*;
use engine::{Stages, Subject, Sum};

use crate::reinforcement::point_cost;
use crate::{Hit, Sheets, is_alive, spend_on};

/// How hard would this unit strike now, whoever the target?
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

impl Blow {
    /// Weapons multiply the damage.
    pub const WEAPON: i32 = 10;
    /// The attacker's situation adds to the damage.
    pub const BONUS: i32 = 20;
    /// The attacker's nature makes the blow cursed.
    pub const CURSE: i32 = 90;
    /// Reinforcement is added, and priced.
    pub const REINFORCEMENT: i32 = 100;
}

/// A blow of fixed damage, or with the unit's Attack and weapon.
pub fn blow(world: &World, attacker: Entity, fixed: Option<i32>) -> Blow {
    let damage = fixed.unwrap_or(world.stats(attacker).attack);
    let label = || if fixed.is_some() { text!("term-base") } else { text!("term-attack") };
    let sum = Sum::begin(world, label, damage);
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
    /// The strike may become a sure hit.
    pub const DELIVERY: i32 = -10;
    /// The strike may miss. It then runs no later stage, so it uses no mark and is never critical.
    pub const ACCURACY: i32 = 0;
    /// Where the units stand changes the damage.
    pub const POSITION: i32 = 50;
    /// Marks on the target are used up.
    pub const MARKS: i32 = 100;
    /// Critical hits are rolled.
    pub const CRITICAL: i32 = 200;
    /// The attacker's gear changes the finished strike.
    pub const GEAR: i32 = 930;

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
            text!("cost-attack", points = reinforced, each = point_cost(world))
        });
        let hit =
            Hit { sum, cursed, melee: true, ..Hit::new(Some(attacker), target, subject, damage) };
        Self { attacker, hit, multiplier: Fraction::ONE, plain: false }
    }

    /// Adds a multiplier, and notes it.
    pub fn multiply(&mut self, name: impl Into<Text>, by: Fraction) {
        self.multiplier = self.multiplier * by;
        self.hit.sum.note(|| factor_label(name, by), self.multiplier.round(self.hit.damage));
    }

    /// Resolves it, and returns what became of its hit.
    pub fn land(self, world: &mut World) -> Hit {
        let Self { hit, multiplier, .. } =
            Stages::of(world).run_if(world, self, |_, strike: &Self| !strike.hit.missed);
        Hit { damage: multiplier.round(hit.damage), ..hit }.land(world)
    }
}

/// The label of a term that multiplies, such as "Steel Katana ×1.5".
pub fn factor_label(source: impl Into<Text>, factor: Fraction) -> Text {
    text!("term-factor", source = source.into(), factor = factor.to_string())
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
