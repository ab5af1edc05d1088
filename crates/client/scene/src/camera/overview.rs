//! A view of the whole floor, in cells of whole pixels.

use bevy::prelude::*;
use rules::{MapView, Pos};

use crate::space::{TILE, centre};

/// What the plaques take of the map's room, across and down, in logical pixels.
const TRIM: Vec2 = Vec2::new(8.0, 26.0);
/// Below this many pixels a glyph cannot be read, and the camera follows the player.
const SMALLEST_CELL: Vec2 = Vec2::new(5.0, 8.0);
/// How much a cell may be squeezed from its own proportions.
const SQUEEZE: f32 = 1.25;

#[derive(Clone, Copy)]
pub(super) struct Overview {
    /// The middle of the floor, in units.
    pub middle: Vec2,
    /// The window's logical pixels for each unit.
    pub magnification: Vec2,
}

impl Overview {
    /// The largest that fits a room, with cells near the proportions of `shape`.
    pub fn of(map: &MapView, room: Vec2, density: f32, shape: (f32, f32)) -> Option<Self> {
        let (last, shape) = (Pos::new(map.width() - 1, map.height() - 1), Vec2::from(shape));
        let most = (room - TRIM) * density / IVec2::new(map.width(), map.height()).as_vec2();
        let cell = most.min(shape * (most / shape).min_element() * SQUEEZE).floor();
        cell.cmpge(SMALLEST_CELL)
            .all()
            .then(|| Self { middle: centre(last) / 2.0, magnification: cell / density / TILE })
    }
}
