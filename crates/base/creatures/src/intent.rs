//! Attacks that are under way but have not landed.

use engine::prelude::*;

/// Is this unit's action taken up by something that it began earlier?
pub struct Busy(pub Entity, pub bool);

impl Busy {
    /// It waits for an attack that it has announced.
    pub const ANNOUNCED: i32 = 0;
}

/// The answer to [`Busy`].
pub fn is_busy(world: &World, unit: Entity) -> bool {
    ask(world, Busy(unit, false)).1
}

/// Whose attacks will land on this tile?
pub struct AttackersOf(pub Pos, pub Vec<Entity>);

impl AttackersOf {
    /// Those who have announced an attack on it.
    pub const ANNOUNCED: i32 = 0;
}
