//! The Hall of Mirrors: chequered marble, and glass in silver frames.

use super::pattern::{off_beat, veined};
use crate::palette::Rgb;
use crate::tiles::city::Blemish::{Crack, Glints};
use crate::tiles::city::{District, Place, wrap};
use crate::tiles::noise::roll;

/// Its materials.
pub const MIRRORS: District = District {
    name: "mirrors",
    ground: chequer,
    roof: cut_glass,
    top: 0x2c1c48,
    edge: 0xd8d8f0,
    overhang: 0,
    room: arcade,
    hall: drapes,
    blemishes: [Glints(0xffe8ff), Crack, Glints(0xffe8ff), Crack, Glints(0xf58fd0)],
};

const SILVER: Rgb = Rgb::hex(0xc8cce0);

/// Violet and magenta squares, laid on their points.
fn chequer(x: i32, y: i32) -> Rgb {
    let (rising, falling) = (wrap(x + y), wrap(x - y));
    let is_violet = (rising / 32 + falling / 32) % 2 == 0;
    let tone = Rgb::hex(if is_violet { 0x58447c } else { 0x7c4880 });
    match (rising % 32, falling % 32) {
        (31, _) | (_, 31) => tone.lit(80),
        (0, _) | (_, 0) => tone.lit(112),
        _ if veined(94 + i32::from(is_violet) * 3, x, y) => tone.towards(SILVER, 13),
        _ => tone,
    }
}

/// Dark pyramids of glass in silver leading.
fn cut_glass(tone: Rgb, x: i32, y: i32) -> Rgb {
    let facet = match (x % 16, y % 16) {
        (15, 15) => return SILVER,
        (15, _) | (_, 15) => return tone.towards(SILVER, 36),
        (x, y) if x + y < 14 && x > y => 160,
        (x, y) if x + y < 14 => 118,
        (x, y) if x > y => 84,
        _ => 54,
    };
    tone.towards(Rgb::hex(0x581c50), roll(&[x / 16, y / 16], 60)).lit(facet)
}

/// Arched mirrors, side by side. Somebody stands in a few of them.
fn arcade(Place { x, row, wall }: Place) -> Rgb {
    let (aside, rise) = (x % 16 * 2 - 15, (7 - row).max(0) * 2);
    let luck = roll(&[x / 16, wall, 95], 8);
    let girth = match row {
        6..9 => 4,
        9 => 2,
        10.. => 6,
        _ => 0,
    };
    let glass = Rgb::hex(0x7c84c8).towards(Rgb::hex(0xd098d8), row * 5);
    match (aside * aside + rise * rise).isqrt() {
        15.. => Rgb::hex(0x301444),
        13.. => SILVER.lit(if aside < 0 { 116 } else { 84 }),
        _ if row > 15 => SILVER,
        _ if luck == 0 && aside.abs() < girth => glass.lit(48),
        _ if matches!((x % 16 + row + luck) % 16, 0 | 1 | 4) => {
            glass.towards(Rgb::hex(0xffffff), 55)
        }
        _ => glass,
    }
}

/// Velvet, drawn over whatever hangs there.
fn drapes(Place { x, row, wall }: Place) -> Rgb {
    let velvet = Rgb::hex(0x94286c).lit(92 + roll(&[x / 8, wall], 16));
    match row - 5 + off_beat(x + 8, 16).pow(2) / 16 {
        ..0 => velvet.lit(70),
        0 => SILVER,
        _ if row > 15 => SILVER.lit(60 + x % 2 * 36),
        _ => velvet.lit(124 - off_beat(x, 8) * 19),
    }
}
