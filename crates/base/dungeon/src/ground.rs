//! Plain ground, landmarks, and what passes over the ground.

use engine::prelude::*;

use crate::Terrain;

impl Terrain {
    /// Whether it is a feature, or leads to another floor.
    pub fn is_landmark(&self) -> bool {
        self.feature || self.leads.is_some()
    }

    /// Whether it can be walked on, and is no landmark.
    pub fn is_ground(&self) -> bool {
        self.walkable && !self.is_landmark()
    }
}

/// Work done when flames reach some tiles. Nothing burns unless a mechanic says so.
pub struct Ignition(pub Vec<Pos>);

impl Ignition {
    /// Terrain that burns catches fire.
    pub const TERRAIN: i32 = 0;
}

/// The tiles in sight along a line, up to the first unit.
pub fn line_of_sight(world: &World, from: Pos, way: Direction) -> Vec<Pos> {
    let next = |&tile: &Pos| {
        let clear = tile == from
            || crate::occupant(world, tile).is_none_or(|it| !crate::is_seen(world, it));
        let open = crate::can_step(world, tile, tile + way) && crate::in_sight(world, tile + way);
        (clear && open).then_some(tile + way)
    };
    std::iter::successors(Some(from), next).skip(1).collect()
}
