//! Castle masonry: fieldstones around rooms and foundation blocks along hallways.

use super::bond::{BLOCK_FACE, BLOCK_TOP, Bond, FIELD_FACE, FIELD_TOP};
use super::mood::{Mood, Rock, Weathering};
use super::noise::{roll, swell};
use super::{SHEET, TILE};
use crate::palette::Rgb;

/// The rows of wall top above the bright edge in a face tile.
pub const LEDGE: i32 = 11;

/// A room's wall seen from above.
pub fn wall_top(mood: &Mood, x: i32, y: i32) -> Rgb {
    top(&mood.rock, &FIELD_TOP, x, y)
}

/// A room's wall with floor to its south.
pub fn wall_face(mood: &Mood, x: i32, y: i32) -> Rgb {
    face(&mood.rock, [&FIELD_TOP, &FIELD_FACE], x, y)
}

/// A hallway's wall seen from above.
pub fn hall_top(mood: &Mood, x: i32, y: i32) -> Rgb {
    top(&mood.rock, &BLOCK_TOP, x, y)
}

/// A hallway's wall with floor to its south.
pub fn hall_face(mood: &Mood, x: i32, y: i32) -> Rgb {
    face(&mood.rock, [&BLOCK_TOP, &BLOCK_FACE], x, y)
}

fn top(rock: &Rock, bond: &Bond, x: i32, y: i32) -> Rgb {
    masonry(rock, bond, (rock.top, rock.top_mortar), x, y)
}

/// A strip of top, a lit edge, and a face that darkens downwards.
fn face(rock: &Rock, [above, front]: [&Bond; 2], x: i32, y: i32) -> Rgb {
    let chipped = roll(&[x.rem_euclid(SHEET) / 2, y.rem_euclid(SHEET), 9], 7) == 0;
    match y.rem_euclid(TILE) {
        ..LEDGE => top(rock, above, x, y),
        LEDGE => Rgb::hex(rock.edge[0]).lit(if chipped { 72 } else { 92 }),
        12 => Rgb::hex(rock.edge[1]),
        13 | 31 => Rgb::hex(rock.face_mortar),
        row => {
            masonry(rock, front, (rock.face, rock.face_mortar), x, y).lit(112 - (row - 14) / 4 * 8)
        }
    }
}

/// Mortar runs along the bottom and right of each stone, which is lit from the upper left.
fn masonry(rock: &Rock, bond: &Bond, (tones, mortar): ([u32; 5], u32), x: i32, y: i32) -> Rgb {
    let stone = bond.stone_at(x, y);
    let leaves = |dx, dy| bond.stone_at(x + dx, y + dy) != stone;
    let (growth, spread) = (Rgb::hex(rock.growth), swell(7, x, y, (16, 16)));
    if leaves(1, 0) || leaves(0, 1) {
        return match rock.weathering {
            Weathering::Patches if spread > 48 => growth.lit(58),
            Weathering::Joints | Weathering::Veins if spread > 60 => growth,
            _ => Rgb::hex(mortar),
        };
    }
    let pit = roll(&[stone, x.rem_euclid(SHEET) / 2, y.rem_euclid(SHEET)], 26);
    let brightness = match pit {
        _ if leaves(0, -1) => 122,
        _ if leaves(0, 2) || leaves(2, 0) => 85,
        _ if leaves(-1, 0) || leaves(-1, -2) => 109,
        _ if leaves(1, 3) => 93,
        0 => 90,
        1 => 108,
        _ => 100,
    };
    let tone = Rgb::hex(tones[roll(&[bond.seed, stone], tones.len() as i32) as usize]);
    let cracked = || FIELD_TOP.stone_at(y, x) != FIELD_TOP.stone_at(y, x + 1);
    match rock.weathering {
        Weathering::Patches if spread + pit / 2 > 68 => tone.towards(growth, 85).lit(brightness),
        Weathering::Veins if spread > 66 && cracked() => growth.lit(125),
        Weathering::Veins if spread < 36 && cracked() => tone.lit(72),
        _ => tone.lit(brightness),
    }
}
