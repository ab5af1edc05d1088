//! From the rules' tiles and colours to the world's. One unit is one pixel of a sprite.

use bevy::prelude::*;
use rules::{Colour, Pos, UnitView};

/// The side of a tile, in pixels.
pub const TILE_PIXELS: u32 = 32;

/// The side of a tile, in units.
pub const TILE: f32 = TILE_PIXELS as f32;

/// The scale of bosses and gates, which keeps their pixels whole at the first zoom.
pub const TOWERING: f32 = 4.0 / 3.0;

/// What is drawn over what, lowest first.
#[derive(Clone, Copy)]
pub enum Layer {
    Terrain,
    Scenery,
    Things,
    FloorMarks,
    Underfoot,
    Units,
    Gauges,
    Brackets,
    Sparks,
    Numbers,
}

impl Layer {
    /// Its depth. A layer may use up to ten units above this.
    pub fn z(self) -> f32 {
        f32::from(self as u8) * 10.0
    }

    /// The middle of a tile, on this layer.
    pub fn at(self, tile: Pos) -> Transform {
        Transform::from_translation(centre(tile).extend(self.z()))
    }
}

/// The middle of a tile. Rows run down the screen, and the world's y runs up.
pub fn centre(tile: Pos) -> Vec2 {
    Vec2::new(tile.x as f32, -tile.y as f32) * TILE
}

/// The middle of a unit's tiles, and how many they are across and down.
pub fn room_of(unit: &UnitView) -> (Vec2, Vec2) {
    let own = Rect::from_center_size(centre(unit.pos), Vec2::ZERO);
    let room = unit.tiles().iter().fold(own, |room, &tile| room.union_point(centre(tile)));
    (room.center(), room.size() / TILE + 1.0)
}

/// A colour of the content's.
pub fn linear(Colour([red, green, blue]): Colour) -> LinearRgba {
    Color::srgb_u8(red, green, blue).into()
}

/// The scene's own colours, from the palette of the art.
pub mod palette {
    use rules::Colour;

    pub const DARKNESS: Colour = Colour([0x05, 0x04, 0x0a]);
    pub const OUTLINE: Colour = Colour([0x12, 0x0e, 0x18]);
    pub const OBSIDIAN: Colour = Colour([0x36, 0x30, 0x4b]);
    pub const STEEL: Colour = Colour([0xb9, 0xbf, 0xd0]);
    pub const WHITE: Colour = Colour([0xf4, 0xf1, 0xea]);
    pub const GOLD: Colour = Colour([0xff, 0xd8, 0x5e]);
    pub const SEAL: Colour = Colour([0xff, 0x7a, 0xc8]);
    pub const HEALTH: Colour = Colour([0xe0, 0x3c, 0x38]);
    pub const WOUND: Colour = Colour([0xff, 0x62, 0x55]);
    pub const GUARD: Colour = Colour([0x8f, 0xd0, 0xff]);
    pub const HEALING: Colour = Colour([0x6f, 0xcb, 0x6b]);
    pub const ENERGY: Colour = Colour([0xa8, 0x6b, 0xea]);
}
