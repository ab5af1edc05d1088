//! The Nightingale Manor: tatami, red lacquer and gilded screens.

use super::pattern::off_beat;
use crate::palette::Rgb;
use crate::tiles::city::Blemish::{self, Breach, Crack, Glints, Mark};
use crate::tiles::city::{District, Place, bevel, wrap};
use crate::tiles::noise::{roll, swell};

/// Its materials.
pub const MANOR: District = District {
    name: "manor",
    ground: tatami,
    roof: coffers,
    top: 0x701820,
    edge: 0xc83c30,
    overhang: 0,
    room: screens,
    hall: shoji,
    blemishes: [BIRD, Glints(0xf3d98b), Crack, BIRD, Breach(0x38231a)],
};

/// A small bird on a twig.
const BIRD: Blemish =
    Mark(0x2c2018, [0x000, 0x0c0, 0x1e0, 0x0f1, 0x0fe, 0x07c, 0x038, 0x010, 0x1ff]);

const GOLD: Rgb = Rgb::hex(0xd8a840);
const BLACK_LACQUER: Rgb = Rgb::hex(0x241018);

/// Mats of two tiles, in pairs that turn, bound with cloth along their length.
fn tatami(x: i32, y: i32) -> Rgb {
    let is_level = (x / 64 + y / 64) % 2 == 0;
    let (along, across) = if is_level { (x, y) } else { (y, x) };
    let mat = roll(&[along / 64, across / 32, i32::from(is_level)], 40);
    let rush = Rgb::hex(0x647c54).towards(Rgb::hex(0x808c5c), mat + i32::from(is_level) * 25);
    match (along % 64, across % 32) {
        (_, 0 | 31) => Rgb::hex(0x34483c),
        (along, 1 | 30) => Rgb::hex(if along % 4 == 1 { 0x6c7448 } else { 0x405844 }),
        (63, _) => rush.lit(76),
        _ => {
            let weave = if across % 4 == 1 { 94 } else { 100 + along % 2 * 3 };
            rush.lit(weave).lit(if roll(&[along, across / 4], 9) == 0 { 96 } else { 100 })
        }
    }
}

/// Lacquered panels in a black frame, with gilt at its crossings.
fn coffers(tone: Rgb, x: i32, y: i32) -> Rgb {
    let (across, down) = (off_beat(x + 8, 16), off_beat(y + 8, 16));
    let (x, y) = (wrap(x + 7), wrap(y + 7));
    match (across.min(down), across + down) {
        (_, 0) => GOLD,
        (0, 1 | 2) => GOLD.lit(66),
        (0, _) => BLACK_LACQUER,
        (1, _) => tone.lit(if x % 16 == 14 || y % 16 == 14 { 135 } else { 62 }),
        _ if (x % 16 + y % 16) / 2 == 5 => tone.lit(120),
        _ => tone.lit(86 + roll(&[x / 16, y / 16], 22)),
    }
}

/// Sliding doors of gold leaf, across which one pine is painted.
fn screens(Place { x, row, wall }: Place) -> Rgb {
    let y = row + wall * 32;
    let bough = 5 + swell(71, x, wall * 32, (16, 32)) / 9;
    let needles = |y| swell(72, x, y, (8, 4)) > 52 && (-6..0).contains(&(y % 32 - bough));
    match (x % 32, row) {
        (0 | 31, _) | (_, 16..) => BLACK_LACQUER,
        (1 | 30, _) => Rgb::hex(0xa02824),
        (3 | 4, 9 | 10) => BLACK_LACQUER,
        _ if needles(y) => Rgb::hex(if needles(y - 1) { 0x1c5038 } else { 0x3c8448 }),
        _ if row == bough => Rgb::hex(0x5a3420),
        _ if swell(73, x, y, (16, 4)) > 60 => GOLD.towards(Rgb::hex(0xfff0b0), 45),
        _ => GOLD.lit(94 + roll(&[x / 4, y / 4], 12)),
    }
}

/// Paper panes, lit from behind, over a lacquered board.
fn shoji(Place { x, row, wall }: Place) -> Rgb {
    match (x % 32, row) {
        (0 | 31, _) | (_, 13) => BLACK_LACQUER,
        (_, 14..) => Rgb::hex(0x8c2024),
        _ if bevel(x % 32 + 5, row + 3, (6, 4), 0) == 0 => Rgb::hex(0x6c3828),
        _ => Rgb::hex(0xd8bc88).lit(70 + swell(74, x, wall * 32, (32, 32)) / 3),
    }
}
