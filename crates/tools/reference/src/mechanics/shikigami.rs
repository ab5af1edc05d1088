//! Summons, which take their numbers from the player.

use engine::prelude::*;

use super::Additions;

pub struct Summons;

impl Additions for Summons {
    fn prepare(&self, world: &mut World, unit: Entity) {
        shikigami::adopt(world, unit);
    }
}
