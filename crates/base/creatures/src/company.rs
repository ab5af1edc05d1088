//! Units that belong together.

use engine::prelude::*;

/// The group that a unit started in, by its number on the floor.
#[derive(Component, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Band(pub u32);

/// The number of the group that a unit started in, which no other group of its floor has.
pub fn band_of(world: &World, unit: Entity) -> Option<u32> {
    world.get::<Band>(unit).map(|band| band.0)
}

/// Work done when a unit has been made out of another.
pub struct Cloned {
    /// The unit that was there before.
    pub original: Entity,
    /// The new unit.
    pub copy: Entity,
}

impl Cloned {
    /// The copy gets the statuses that it must share.
    pub const STATUSES: i32 = 0;
}
