//! Knowing beforehand that an attack would be wasted.

use engine::prelude::*;

/// Would every direct hit of this kind be stopped, however often it was tried?
pub struct ImmunityCheck {
    /// Who would attack.
    pub attacker: Entity,
    /// Who would be attacked.
    pub target: Entity,
    /// Whether it would be a strike at close quarters.
    pub melee: bool,
    /// Set by an answer that knows it would be stopped.
    pub immune: bool,
}

impl ImmunityCheck {
    /// Protection that another unit gives is checked.
    pub const PROTECTION: i32 = 40;
    /// The target's own barriers are checked.
    pub const BARRIER: i32 = 100;
}

/// Whether a direct, cursed hit could do anything to its target.
pub fn can_hurt(world: &World, attacker: Entity, target: Entity, melee: bool) -> bool {
    !ask(world, ImmunityCheck { attacker, target, melee, immune: false }).immune
}
