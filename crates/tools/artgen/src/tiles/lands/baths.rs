//! The Drowned Baths: glazed tile under a painted Fuji.

use super::pattern::{hills, off_beat};
use crate::palette::Rgb;
use crate::tiles::city::Blemish::{Crack, Glints, Seepage};
use crate::tiles::city::{District, Place, bevel};
use crate::tiles::noise::{roll, swell};

/// Its materials.
pub const BATHS: District = District {
    name: "baths",
    ground: mosaic,
    roof: waves,
    top: 0x146470,
    edge: 0xd8f0ec,
    overhang: 0,
    room: mural,
    hall: banded_tile,
    blemishes: [Seepage(0x1c585c), Crack, Glints(0xb5f0ff), Seepage(0x1c585c), Crack],
};

const GLAZE: Rgb = Rgb::hex(0xd4e8e4);

/// Pale octagons with aqua studs between them, darker where they are wet.
fn mosaic(x: i32, y: i32) -> Rgb {
    let (across, down) = (off_beat(x + 1, 16), off_beat(y + 1, 16));
    let tone = Rgb::hex(0x9cbcbc).lit(98 + roll(&[x / 16, y / 16], 5));
    let colour = match across + down {
        0..3 => Rgb::hex(0x5ca8b0),
        3 => tone.lit(86),
        _ if across == 0 || down == 0 => tone.lit(88),
        _ if x % 16 + y % 16 == 6 && across > 2 && down > 2 => tone.lit(108),
        _ => tone.lit(bevel(x, y, (16, 16), 100).min(104)),
    };
    colour.towards(Rgb::hex(0x58a4ac), (hills(61, x, y) - 44).clamp(0, 18) / 6 * 9)
}

/// Overlapping fans of glaze, in the pattern of the open sea.
fn waves(tone: Rgb, x: i32, y: i32) -> Rgb {
    // Lower fans lie over higher ones.
    let fan = (y / 4..y / 4 + 3).rev().find_map(|row| {
        let along = x + row % 2 * 8;
        let (dx, dy) = (along % 16 * 2 - 15, (row * 4 + 1 - y) * 2);
        let radius = (dx * dx + dy * dy).isqrt();
        (radius < 17).then(|| (radius, roll(&[along / 16 % 8, row % 32], 18)))
    });
    let (radius, luck) = fan.unwrap_or_default();
    tone.lit(match radius {
        15.. => 148,
        13..15 | 7..9 => 72,
        9..11 => 118,
        _ => 92,
    })
    .lit(90 + luck)
}

/// The mountain over pines and a bay, with a course of tile below.
fn mural(Place { x, row, wall }: Place) -> Rgb {
    let aside = (x + wall * 32) % 64 - 32;
    let slope = [3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27];
    let is_mountain = (1..12).contains(&row) && aside.abs() <= slope[row as usize - 1];
    let colour = match row {
        15.. => return GLAZE.lit(bevel(x, row + 1, (4, 4), 78).min(100)),
        14 => Rgb::hex(0x1d3178),
        12 | 13 if roll(&[x / 3, row, wall], 4) == 0 => GLAZE,
        12 | 13 => Rgb::hex(0x2c90c0),
        _ if aside.abs() > 20 && row > 12 - swell(62, x, wall * 32, (4, 32)) / 16 => {
            Rgb::hex(0x2a7c58)
        }
        _ if is_mountain && row < 5 + off_beat(aside, 4) => {
            Rgb::hex(0xffffff).lit(100 - aside.signum().max(0) * 14)
        }
        _ if is_mountain => Rgb::hex(if aside > 0 { 0x28489c } else { 0x3a68c4 }),
        _ if row < 7 && swell(63, x, row + wall * 32, (16, 2)) > 70 => GLAZE,
        _ => Rgb::hex(0x60b4e8).towards(GLAZE, row * 4),
    };
    colour.lit(if x % 8 == 7 { 94 } else { 100 })
}

/// White tile with a chequered band.
fn banded_tile(Place { x, row, wall }: Place) -> Rgb {
    let tone = match row / 4 {
        2 if x / 4 % 2 == 0 => Rgb::hex(0x2c70b8),
        2 | 4 => Rgb::hex(0x48a8b4),
        _ => GLAZE,
    };
    tone.lit(bevel(x, row, (4, 4), 76).min(100)).lit(92 + roll(&[x / 4, row / 4, wall], 9))
}
