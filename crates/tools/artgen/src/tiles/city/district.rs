//! What each territory is built of.

use super::blemish::Blemish::{self, Breach, Crack, Mark, Seepage, Vent};
use super::{Place, facing, ground, roof};
use crate::palette::Rgb;

/// The materials of one territory.
pub struct District {
    /// Its folder under `tiles/`.
    pub name: &'static str,
    pub(super) ground: fn(i32, i32) -> Rgb,
    /// The pattern of its walls from above, in the colour `top`.
    pub(super) roof: fn(Rgb, i32, i32) -> Rgb,
    pub(super) top: u32,
    /// The lit edge between top and face.
    pub(super) edge: u32,
    /// The faces of rooms and of hallways.
    pub(super) room: fn(Place) -> Rgb,
    pub(super) hall: fn(Place) -> Rgb,
    /// What its odd walls have, in turn.
    pub(super) blemishes: [Blemish; 5],
    /// What shows through a breach.
    pub(super) backing: u32,
    /// What seeps down the walls.
    pub(super) seepage: u32,
    /// What has been left on them: its colour, and its rows of nine bits.
    pub(super) mark: (u32, [u16; 9]),
}

/// Every territory.
pub static DISTRICTS: [District; 5] = [
    District {
        name: "transit",
        ground: ground::terrazzo,
        roof: roof::concrete,
        top: 0x343c44,
        edge: 0x9fb0ac,
        room: facing::glazed_tile,
        hall: facing::cabled_concrete,
        blemishes: [Seepage, Breach, Vent, Crack, Mark],
        backing: 0x4a504e,
        seepage: 0x4d4a2c,
        // An arrow.
        mark: (0x23484a, [0, 0x020, 0x060, 0x0ff, 0x1ff, 0x0ff, 0x060, 0x020, 0]),
    },
    District {
        name: "alleys",
        ground: ground::asphalt,
        roof: roof::corrugated,
        top: 0x2b2638,
        edge: 0x93808a,
        room: facing::brick,
        hall: facing::piped_blocks,
        blemishes: [Seepage, Mark, Crack, Vent, Breach],
        backing: 0x2e2028,
        seepage: 0x1c1c26,
        // An eye in spray paint.
        mark: (0xb9aeb4, [0x092, 0, 0x07c, 0x082, 0x139, 0x0ba, 0x07c, 0x010, 0x010]),
    },
    District {
        name: "nest",
        ground: ground::ashen_boards,
        roof: roof::shingles,
        top: 0x2a2230,
        edge: 0xa8402f,
        room: facing::roped_slats,
        hall: facing::lattice,
        blemishes: [Mark, Seepage, Breach, Mark, Crack],
        backing: 0x160e14,
        seepage: 0x8c1a22,
        // A paper charm.
        mark: (0xc4b48e, [0x07c, 0x044, 0x06c, 0x054, 0x07c, 0x04c, 0x064, 0x07c, 0x058]),
    },
    District {
        name: "ward",
        ground: ground::linoleum,
        roof: roof::panels,
        top: 0x2e3a3a,
        edge: 0xb4c2b0,
        room: facing::green_tile,
        hall: facing::railed_paint,
        blemishes: [Seepage, Mark, Breach, Crack, Vent],
        backing: 0x4c3438,
        seepage: 0x6a1c20,
        // The print of a hand.
        mark: (0x701c22, [0x028, 0x0aa, 0x0aa, 0x0aa, 0x0fe, 0x17e, 0x1fc, 0x07c, 0x028]),
    },
    District {
        name: "apartments",
        ground: ground::parquet,
        roof: roof::shattered,
        top: 0x403a44,
        edge: 0xb5a893,
        room: facing::wallpaper,
        hall: facing::plaster,
        blemishes: [Crack, Breach, Seepage, Breach, Mark],
        backing: 0x5e4030,
        seepage: 0x54422a,
        // A child's drawing of somebody.
        mark: (0x7c2c34, [0x038, 0x028, 0x038, 0x111, 0x0fe, 0x010, 0x028, 0x044, 0x0c6]),
    },
];
