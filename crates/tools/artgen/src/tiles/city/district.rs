//! What each territory is built of.

use super::blemish::Blemish::{self, Breach, Crack, Mark, Seepage, Vent};
use super::{Place, facing, ground, roof};
use crate::palette::Rgb;

/// The materials of one territory or land.
pub struct District {
    /// Its folder under `tiles/`.
    pub name: &'static str,
    /// Its floor.
    pub ground: fn(i32, i32) -> Rgb,
    /// The pattern of its walls from above, in the colour `top`.
    pub roof: fn(Rgb, i32, i32) -> Rgb,
    pub top: u32,
    /// The lit edge between top and face.
    pub edge: u32,
    /// How many rows that edge may sag by. Only what grew or weathered is ragged.
    pub overhang: i32,
    /// The faces of rooms and of hallways.
    pub room: fn(Place) -> Rgb,
    pub hall: fn(Place) -> Rgb,
    /// What its odd walls have, in turn.
    pub blemishes: [Blemish; 5],
}

/// Every territory.
pub static DISTRICTS: [District; 5] = [
    District {
        name: "transit",
        ground: ground::terrazzo,
        roof: roof::concrete,
        top: 0x343c44,
        edge: 0x9fb0ac,
        overhang: 0,
        room: facing::glazed_tile,
        hall: facing::cabled_concrete,
        blemishes: [Seepage(0x4d4a2c), Breach(0x4a504e), Vent, Crack, ARROW],
    },
    District {
        name: "alleys",
        ground: ground::asphalt,
        roof: roof::corrugated,
        top: 0x2b2638,
        edge: 0x93808a,
        overhang: 0,
        room: facing::brick,
        hall: facing::piped_blocks,
        blemishes: [Seepage(0x1c1c26), EYE, Crack, Vent, Breach(0x2e2028)],
    },
    District {
        name: "nest",
        ground: ground::ashen_boards,
        roof: roof::shingles,
        top: 0x2a2230,
        edge: 0xa8402f,
        overhang: 0,
        room: facing::roped_slats,
        hall: facing::lattice,
        blemishes: [CHARM, Seepage(0x8c1a22), Breach(0x160e14), CHARM, Crack],
    },
    District {
        name: "ward",
        ground: ground::linoleum,
        roof: roof::panels,
        top: 0x2e3a3a,
        edge: 0xb4c2b0,
        overhang: 0,
        room: facing::green_tile,
        hall: facing::railed_paint,
        blemishes: [Seepage(0x6a1c20), HAND, Breach(0x4c3438), Crack, Vent],
    },
    District {
        name: "apartments",
        ground: ground::parquet,
        roof: roof::shattered,
        top: 0x403a44,
        edge: 0xb5a893,
        overhang: 0,
        room: facing::wallpaper,
        hall: facing::plaster,
        blemishes: [Crack, Breach(0x5e4030), Seepage(0x54422a), Breach(0x5e4030), SOMEBODY],
    },
];

/// An arrow.
const ARROW: Blemish = Mark(0x23484a, [0, 0x020, 0x060, 0x0ff, 0x1ff, 0x0ff, 0x060, 0x020, 0]);
/// An eye in spray paint.
const EYE: Blemish = Mark(0xb9aeb4, [0x092, 0, 0x07c, 0x082, 0x139, 0x0ba, 0x07c, 0x010, 0x010]);
/// A paper charm.
const CHARM: Blemish =
    Mark(0xc4b48e, [0x07c, 0x044, 0x06c, 0x054, 0x07c, 0x04c, 0x064, 0x07c, 0x058]);
/// The print of a hand.
const HAND: Blemish =
    Mark(0x701c22, [0x028, 0x0aa, 0x0aa, 0x0aa, 0x0fe, 0x17e, 0x1fc, 0x07c, 0x028]);
/// A child's drawing of somebody.
const SOMEBODY: Blemish =
    Mark(0x7c2c34, [0x038, 0x028, 0x038, 0x111, 0x0fe, 0x010, 0x028, 0x044, 0x0c6]);
