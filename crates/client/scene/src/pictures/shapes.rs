//! White shapes of one tile's size, to be tinted.

use bevy::prelude::*;

use super::paint;
use crate::space::TILE_PIXELS;

/// The shapes of shadows and marks.
#[derive(Resource)]
pub struct Shapes {
    /// An ellipse under a figure's feet.
    pub shadow: Handle<Image>,
    /// A soft round glow.
    pub halo: Handle<Image>,
    /// A line around the tile.
    pub frame: Handle<Image>,
    /// A line along the tile's top.
    pub edge: Handle<Image>,
    /// An angle in each corner.
    pub brackets: Handle<Image>,
    /// A small diamond in the middle.
    pub dot: Handle<Image>,
    /// Two crossed chains under a paper charm.
    pub seal: Handle<Image>,
    /// Thin slanting stripes over a veil.
    pub stripes: Handle<Image>,
    /// Broad ones.
    pub bars: Handle<Image>,
    /// A thick line along the tile's top.
    pub rim: Handle<Image>,
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let halo = images.add(paint(UVec2::splat(TILE_PIXELS), |at| {
            let nearness = 1.0 - (at.as_vec2() - 15.5).length() / 16.0;
            [255, 255, 255, (255.0 * nearness.max(0.0).powi(3)) as u8]
        }));
        let [stripes, bars] = [2, 8].map(|width| {
            images.add(paint(UVec2::splat(TILE_PIXELS), |at| match (at.x + at.y) % 16 < width {
                true => [255, 255, 255, 170],
                false => [40, 40, 40, 150],
            }))
        });
        let mut shape = |covers: fn(IVec2) -> bool| {
            images.add(paint(UVec2::splat(TILE_PIXELS), |at| [255 * u8::from(covers(at)); 4]))
        };
        Self {
            halo,
            shadow: shape(|at| {
                ((at.as_vec2() - Vec2::new(15.5, 28.0)) / Vec2::new(11.0, 3.6)).length() <= 1.0
            }),
            dot: shape(|at| inset(at).element_sum() >= 28),
            seal: shape(seal),
            stripes,
            bars,
            rim: shape(|at| at.y < 2),
            frame: shape(|at| inset(at).min_element() == 0),
            edge: shape(|at| at.y == 0),
            brackets: shape(|at| inset(at).min_element() < 2 && inset(at).max_element() < 8),
        }
    }
}

fn seal(at: IVec2) -> bool {
    let IVec2 { x: across, y: down } = inset(at);
    let is_link = across.abs_diff(down) <= 1 && (across != down || across % 3 == 0);
    let is_ink = across >= 14 && down >= 11 && (across == 15 || at.y % 3 == 0);
    if across >= 12 && down >= 9 { !is_ink } else { is_link && across < 11 }
}

/// The distance to the nearer side of the tile, across and down.
fn inset(at: IVec2) -> IVec2 {
    at.min(TILE_PIXELS as i32 - 1 - at)
}
