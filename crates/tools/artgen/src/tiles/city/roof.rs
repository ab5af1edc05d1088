//! Walls from above, each in a given colour.

use super::ground::cracked;
use super::{bevel, grit, stain, wrap};
use crate::palette::Rgb;
use crate::tiles::noise::roll;

/// Cast panels with the holes of their ties.
pub fn concrete(tone: Rgb, x: i32, y: i32) -> Rgb {
    let x = wrap(x + y / 16 % 2 * 16);
    let light = match (x % 32, y % 16) {
        (4 | 26, 3 | 10) => 62,
        (4 | 26, 4 | 11) => 122,
        _ => bevel(x, y, (32, 16), 68),
    };
    let panel = 95 + roll(&[x / 32, y / 16], 11) - stain(41, x, y, 54) / 2;
    tone.lit(light).lit(panel).lit(grit(x, y, 12))
}

/// Overlapping sheets of rusty iron.
pub fn corrugated(tone: Rgb, x: i32, y: i32) -> Rgb {
    let y = wrap(y + roll(&[x / 16, 1], 32));
    let light = match (x % 4, y % 32) {
        (_, 31) => 60,
        (0, 2) => 150,
        (0, _) | (_, 0) => 122,
        (3, _) => 78,
        _ => 100,
    };
    let sheet = 92 + roll(&[x / 16, y / 32], 16);
    tone.towards(Rgb::hex(0x6a3c28), stain(43, x, y, 58)).lit(light).lit(sheet)
}

/// Rows of round-ended tiles.
pub fn shingles(tone: Rgb, x: i32, y: i32) -> Rgb {
    const END: [i32; 8] = [4, 6, 7, 7, 7, 7, 6, 4];
    let x = wrap(x + y / 8 % 2 * 4);
    let light = match END[x as usize % 8] - y % 8 {
        ..=0 => 58,
        _ if x % 8 == 7 => 70,
        1 => 134,
        _ => 86 + y % 8 * 6,
    };
    let tile = roll(&[x / 8, y / 8], 20);
    tone.towards(Rgb::hex(0x6a2026), if tile < 3 { 30 } else { 0 }).lit(light).lit(92 + tile)
}

/// Pierced ceiling panels, some of which have fallen.
pub fn panels(tone: Rgb, x: i32, y: i32) -> Rgb {
    let panel = roll(&[x / 16, y / 16, 7], 12);
    let light = match bevel(x, y, (16, 16), 66) {
        100 if panel == 0 => 72,
        100 if x % 3 == 1 && y % 4 == 1 + x % 2 * 2 => 86,
        light => light,
    };
    tone.towards(Rgb::hex(0x442a26), stain(47, x, y, 56)).lit(light).lit(95 + panel)
}

/// Concrete that is coming apart.
pub fn shattered(tone: Rgb, x: i32, y: i32) -> Rgb {
    let light = match [y - 1, y, y + 1].map(|y| cracked(x, y)) {
        [_, true, _] => 58,
        [true, ..] => 122,
        [.., true] => 88,
        _ => grit(x, y, 8),
    };
    tone.lit(light).lit(102 - stain(53, x, y, 50) / 3)
}
