//! The Summit: terraces of white marble under gilded eaves.

use super::pattern::{off_beat, veined};
use crate::palette::Rgb;
use crate::tiles::city::Blemish::{self, Glints, Mark};
use crate::tiles::city::{District, Place, wrap};
use crate::tiles::noise::{roll, swell};

/// Its materials.
pub const SUMMIT: District = District {
    name: "summit",
    ground: inlaid_marble,
    roof: gilded_tiles,
    top: 0xd8ac40,
    edge: 0xffe8a0,
    overhang: 0,
    room: colonnade,
    hall: frieze,
    blemishes: [Glints(0xfff8e0), Glints(0xfff8e0), EYE, Glints(0xfff8e0), Glints(0xffffff)],
};

/// An open eye.
const EYE: Blemish =
    Mark(0x8c5818, [0x000, 0x07c, 0x082, 0x139, 0x139, 0x082, 0x07c, 0x000, 0x000]);

const GOLD: Rgb = Rgb::hex(0xc8a048);
const MARBLE: Rgb = Rgb::hex(0xf4ece4);

/// Broad slabs, with a gold line and a rosette between every four.
fn inlaid_marble(x: i32, y: i32) -> Rgb {
    let (across, down) = (off_beat(x + 1, 64), off_beat(y + 1, 64));
    let tone = Rgb::hex(0xc4c0c0).lit(98 + roll(&[x / 32, y / 32], 5));
    match across + down {
        0..3 | 6 => GOLD,
        3..6 => tone.lit(106),
        _ if across == 0 || down == 0 => GOLD.towards(tone, 15),
        _ if x % 32 == 31 || y % 32 == 31 => tone.lit(91),
        _ if x % 32 == 0 || y % 32 == 0 => tone.lit(105),
        _ if veined(96 + x / 32 + y / 32, x, y) => tone.towards(Rgb::hex(0xa48890), 20),
        _ => tone,
    }
}

/// Gilded scales with pointed ends, like the petals of a lotus.
fn gilded_tiles(tone: Rgb, x: i32, y: i32) -> Rgb {
    // Each course hangs over the one below.
    let scale = (y / 8 - 1..=y / 8).find_map(|course| {
        let along = wrap(x + course * 8);
        let aside = along % 16 * 2 - 15;
        let to_end = 15 - (y - course * 8) - (aside * aside / 56 + aside.abs() / 4);
        (to_end >= 0).then(|| (to_end, aside, roll(&[along / 16, course & 15], 14)))
    });
    let (to_end, aside, luck) = scale.unwrap_or_default();
    let tone = tone.lit(94 + luck);
    match to_end {
        0 => tone.towards(Rgb::hex(0x502418), 70),
        1 => tone.towards(Rgb::hex(0xfff8d0), 55),
        _ => tone.towards(Rgb::hex(0x884420), to_end * 7).lit(if aside < 0 { 108 } else { 94 }),
    }
}

/// White columns, with the dawn between them.
fn colonnade(Place { x, row, wall }: Place) -> Rgb {
    let across = (x + 3) % 16;
    let cloud = 7 + swell(97, x, wall * 32, (8, 32)) / 14;
    match (across, row) {
        (_, 16..) => MARBLE.lit(88),
        (0..7 | 15, 1 | 2 | 14 | 15) => GOLD.lit(if row % 2 == 1 { 124 } else { 96 }),
        (0..6, _) => MARBLE.lit([90, 104, 100, 88, 92, 68][across as usize]),
        _ if row == cloud => Rgb::hex(0xfff0e0),
        _ if row > cloud => Rgb::hex(0xf8b8c0),
        _ => Rgb::hex(0xb85c9c).towards(Rgb::hex(0xffa080), row * 8),
    }
}

/// A band of golden frets on rose, set in marble.
fn frieze(Place { x, row, wall }: Place) -> Rgb {
    const FRET: [u8; 7] = [0xfe, 0x82, 0xba, 0xaa, 0xa2, 0xbe, 0x80];
    match row {
        5..12 if FRET[row as usize - 5] >> (x % 8) & 1 == 1 => GOLD.lit(124),
        4..13 => Rgb::hex(0xa85470),
        _ => MARBLE.lit(if x % 32 == 31 { 74 } else { 90 + roll(&[x / 32, wall], 8) }),
    }
}
