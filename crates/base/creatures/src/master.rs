//! Units that act for another.

use engine::prelude::*;

/// Whom does this unit serve?
pub struct MasterOf(pub Entity, pub Option<Entity>);

impl MasterOf {
    /// A summon serves whoever called it.
    pub const SUMMONS: i32 = 0;
}

/// The unit that another serves, and cannot outlast.
pub fn master_of(world: &World, unit: Entity) -> Option<Entity> {
    ask(world, MasterOf(unit, None)).1
}
