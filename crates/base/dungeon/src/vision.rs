//! What keeps the player from seeing all that is in line of sight: darkness and blindness.

use engine::Grid;
use engine::prelude::*;

use crate::sight::{self, Views};

/// The limits of the player's sight. A mechanic derives them, and they are not saved. By default
/// there are none.
#[derive(Default)]
pub struct Vision {
    /// The tiles that no light reaches. It may be empty.
    pub dark: Grid<bool>,
    /// How far away a dark tile is seen.
    pub in_dark: i32,
    /// How far away any tile is seen, if less far than the tower's `sight`.
    pub limit: Option<i32>,
    /// The tiles to which neither applies.
    pub exposed: Vec<Pos>,
}

impl Vision {
    /// Whether a tile is too dark or too far, were it not exposed.
    #[inline]
    pub fn obscures(&self, eye: Pos, pos: Pos) -> bool {
        self.limit.is_some_and(|limit| !eye.within(limit, pos))
            || (self.dark.has(pos) && !eye.within(self.in_dark, pos))
    }

    #[inline]
    pub(crate) fn hides(&self, eye: Pos, pos: Pos) -> bool {
        self.obscures(eye, pos) && !self.exposed.contains(&pos)
    }
}

/// Work done just before a unit uses an ability on the player, who may not see it.
pub struct AttackerRevealed(pub Entity);

impl AttackerRevealed {
    /// Darkness stops hiding the attacker.
    pub const EXPOSE: i32 = 61;
}

/// The present limits of the player's sight.
pub fn vision(world: &World) -> &Vision {
    &world.resource::<Views>().vision
}

/// The same, to change. Follow a change in play with [`look_again`].
pub fn vision_mut(world: &mut World) -> &mut Vision {
    &mut world.resource_mut::<Views>().into_inner().vision
}

/// Whether darkness or blindness hides a tile from the player, whatever stands in between.
pub fn is_shrouded(world: &World, pos: Pos) -> bool {
    let views = world.resource::<Views>();
    views.vision.hides(views.eye, pos)
}

/// Notes what the player sees now.
pub fn look_again(world: &mut World) {
    sight::look_around(world, world.pos_of(world.player()));
}
