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
    /// With these, sight does not go by lines: the player sees the room that they are in, and the eight
    /// tiles around them.
    pub rooms: Option<crate::Rooms>,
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

/// How the player sees a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    /// Not at all.
    Unseen,
    /// In the light.
    Lit,
    /// From close by, in the dark.
    Dark,
}

/// The tiles that the player sees at one moment.
pub struct Sighted {
    /// The tile that the first cell of `light` stands for.
    pub corner: Pos,
    /// Every tile that could be in sight.
    pub light: Grid<Light>,
}

impl Sighted {
    /// How a tile is seen.
    #[inline]
    pub fn at(&self, pos: Pos) -> Light {
        self.light.get(pos - self.corner).copied().unwrap_or(Light::Unseen)
    }

    /// Sets the tiles that are seen in a grid of the floor, and says whether any was not set.
    pub(crate) fn mark(&self, floor: &mut Grid<bool>) -> bool {
        let mut any_new = false;
        for (y, row) in (0..).zip(self.light.rows()) {
            for (x, _) in (0..).zip(row).filter(|(_, light)| **light != Light::Unseen) {
                if let Some(known) = floor.get_mut(self.corner + Pos::new(x, y)) {
                    any_new |= !std::mem::replace(known, true);
                }
            }
        }
        any_new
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
    let views = world.resource_mut::<Views>().into_inner();
    views.sighted.take();
    &mut views.vision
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
