//! The chance that a direct hit lands. It is certain unless a plugin says otherwise.

use engine::DryRun;
use engine::prelude::*;

use crate::{Delivery, Hit, Strike};

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Strike::ACCURACY, |world, strike: &mut Strike| roll(world, &mut strike.hit))
        .add_stage(Hit::ACCURACY, roll);
}

/// How likely is a direct hit to land? It begins as certain.
pub struct Accuracy {
    /// Who attacks.
    pub attacker: Entity,
    /// Who is attacked.
    pub target: Entity,
    /// Whether it is a strike at close quarters.
    pub melee: bool,
    /// The chance so far.
    pub chance: Fraction,
}

impl Accuracy {
    /// The attacker's skill sets the chance.
    pub const SKILL: i32 = 0;
    /// The target's defences and cover change it.
    pub const EVASION: i32 = 100;
}

/// The chance, from 0 to 1, that a direct hit by one unit lands on another.
pub fn hit_chance(world: &World, attacker: Entity, target: Entity, melee: bool) -> Fraction {
    let accuracy = ask(world, Accuracy { attacker, target, melee, chance: Fraction::ONE });
    accuracy.chance.clamp(Fraction::default(), Fraction::ONE)
}

fn roll(world: &mut World, hit: &mut Hit) {
    let can_miss = hit.delivery == Delivery::Direct && hit.chance.is_none() && !hit.stopped;
    let Some(attacker) = hit.attacker.filter(|_| can_miss) else { return };
    let chance = *hit.chance.insert(hit_chance(world, attacker, hit.target, hit.melee));
    // A dry run shows what a hit does if it lands, so that a forecast never hides a danger.
    let lands = chance == Fraction::ONE
        || (chance > Fraction::default()
            && (world.contains_resource::<DryRun>() || random(world, "accuracy").chance(chance)));
    if !lands {
        hit.miss(world);
    }
}
