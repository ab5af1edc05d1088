//! How a known tile is dressed: its sheet, its edges and its prop. All depends only on position
//! and on known neighbours, so the picture never changes by chance or gives the unknown away.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use rules::{Colour, Direction, MapView, Pos};
use session::Art;

use crate::pictures::{paint, solid};
use crate::space::TILE_PIXELS;

/// The tiles along one side of a sheet.
const VARIANTS: i32 = 4;

/// The prop that gives light.
pub const LANTERN: &str = "lantern";

/// What hangs along a room's north wall, from column to column.
const PROPS: [Option<&str>; 12] = [
    Some("post"),
    Some(LANTERN),
    Some("post"),
    None,
    Some("banner"),
    Some("sacred_rope"),
    Some("banner"),
    None,
    Some("post"),
    Some(LANTERN),
    Some("post"),
    None,
];

/// The sheets, in their order in the atlas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Floor,
    WallTop,
    WallFace,
}

impl Surface {
    /// Each sheet's picture, and the plain colour that stands in for it.
    const SHEETS: [(&str, Colour); 3] = [
        ("tiles/floor", Colour([0x79, 0x4c, 0x2b])),
        ("tiles/wall_top", Colour([0x48, 0x49, 0x56])),
        ("tiles/wall_face", Colour([0x38, 0x37, 0x43])),
    ];

    /// The surface of a tile; none if it is unknown.
    pub fn at(map: &MapView, tile: Pos) -> Option<Self> {
        let is_wall = |tile| map.terrain(tile).map(|terrain| terrain.opaque && !terrain.feature);
        Some(match (is_wall(tile)?, is_wall(tile + Direction::South)) {
            (false, _) => Self::Floor,
            (true, Some(false)) => Self::WallFace,
            (true, _) => Self::WallTop,
        })
    }

    /// The place in the atlas of the variant that joins its neighbours.
    pub fn index(self, tile: Pos) -> u32 {
        ((self as i32 * VARIANTS + tile.y % VARIANTS) * VARIANTS + tile.x % VARIANTS) as u32
    }
}

/// The sides that the terrain shader shades, as the bits that it names.
pub fn edges(map: &MapView, tile: Pos) -> u8 {
    use Direction::{East, North, NorthWest, West};
    let is_floor = |tile| Surface::at(map, tile).map(|surface| surface == Surface::Floor);
    let differs = |side| is_floor(tile + side).is_some_and(|other| Some(other) != is_floor(tile));
    let is_face = |side| Surface::at(map, tile + side) == Some(Surface::WallFace);
    let bits =
        [North, East, West, NorthWest].map(differs).into_iter().chain([East, West].map(is_face));
    bits.enumerate().map(|(bit, set)| u8::from(set) << bit).sum()
}

/// The name of the sprite that hangs on a tile. Corridors are bare.
pub fn prop(map: &MapView, tile: Pos) -> Option<&'static str> {
    let below = map.terrain(tile + Direction::South)?;
    let in_room = Surface::at(map, tile) == Some(Surface::WallFace) && below.id != "corridor";
    PROPS[(tile.x + tile.y * 5) as usize % PROPS.len()].filter(|_| in_room)
}

/// The three sheets, one above another. A sheet of another size is scaled to fit.
pub fn atlas(art: &Art, images: &Assets<Image>) -> Image {
    let side = TILE_PIXELS * VARIANTS as u32;
    let sheets = Surface::SHEETS
        .map(|(name, plain)| (art.0.get(name).and_then(|sheet| images.get(sheet)), plain));
    let mut atlas = paint(UVec2::new(side, side * sheets.len() as u32), |at| {
        let (sheet, plain) = sheets[at.y as usize / side as usize];
        let pixel = sheet.and_then(|sheet| {
            let source = at.as_uvec2() % side * sheet.size() / side;
            sheet.get_color_at(source.x, source.y).ok()
        });
        pixel.map_or(solid(plain), |pixel| pixel.to_srgba().to_u8_array())
    });
    // The shader keeps the pixels sharp, and needs blending at their edges.
    atlas.sampler = ImageSampler::linear();
    atlas
}
