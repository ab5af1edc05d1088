//! The Crematory: iron plate, and sooty brick with the fire behind it.

use super::pattern::hills;
use crate::palette::Rgb;
use crate::tiles::city::Blemish::{Crack, Glints, Vent};
use crate::tiles::city::{District, Place, bevel, grit, stain, wrap};
use crate::tiles::noise::roll;

/// Its materials.
pub const CREMATORY: District = District {
    name: "crematory",
    ground: tread_plate,
    roof: hot_brick,
    top: 0x221c1e,
    edge: 0x8c6450,
    overhang: 0,
    room: ovens,
    hall: flue,
    blemishes: [Glints(0xffa040), Crack, Glints(0xffa040), Vent, Crack],
};

const EMBER: Rgb = Rgb::hex(0xff7018);
const IRON: Rgb = Rgb::hex(0x302c30);

/// Riveted plates with a raised tread, dusted with ash.
fn tread_plate(x: i32, y: i32) -> Rgb {
    let stud = |x: i32, y: i32| match (x / 4 % 2, y / 4 % 2) {
        (0, 0) => x % 4 == y % 4 && x % 4 < 3,
        (1, 1) => x % 4 + y % 4 == 2,
        _ => false,
    };
    let light = match (x % 32, y % 32) {
        (2 | 28, 2 | 28) => 150,
        (3 | 29, 3 | 29) => 60,
        (x @ 4..28, y @ 4..28) if stud(x + 2, y + 2) => 118,
        (x @ 4..28, y @ 4..28) if stud(x + 2, y + 1) => 86,
        _ => bevel(x, y, (32, 32), 58),
    };
    let tone = Rgb::hex(0x48484c).lit(94 + roll(&[x / 32, y / 32], 12));
    tone.towards(Rgb::hex(0x5c504c), stain(77, x, y, 52)).lit(light)
}

/// Black brick, whose joints glow where the flues run.
fn hot_brick(tone: Rgb, x: i32, y: i32) -> Rgb {
    let heat = ((hills(78, x, y) - 34) * 3).clamp(0, 90);
    let x = wrap(x + y / 8 % 2 * 8);
    match bevel(x, y, (16, 8), 0) {
        0 => tone.lit(40).towards(EMBER, heat),
        light => {
            let brick = tone.lit(80 + roll(&[x / 16, y / 8], 44)).lit(light).lit(grit(x, y, 6));
            brick.towards(Rgb::hex(0xa02c10), heat / if y % 8 == 6 { 2 } else { 7 })
        }
    }
}

/// Small bricks, sooty at the top and reddened from below.
fn firebrick(Place { x, row, wall }: Place) -> Rgb {
    let x = wrap(x + row / 4 % 2 * 4);
    let tone = Rgb::hex(0x382424).towards(Rgb::hex(0x984424), row * 5);
    tone.lit(bevel(x, row, (8, 4), 48)).lit(82 + roll(&[x / 8, row / 4, wall], 30))
}

/// An arched and barred oven in every other tile.
fn ovens(place @ Place { x, row, wall }: Place) -> Rgb {
    let (aside, rise) = ((x + wall * 32) % 64 * 2 - 31, (12 - row).max(0) * 2);
    match (aside * aside + rise * rise).isqrt() {
        22.. => firebrick(place),
        20.. => IRON.lit(170),
        18.. => IRON.lit(60),
        _ if row > 15 || x % 4 == 1 => IRON,
        _ => match row + roll(&[x, wall], 4) {
            ..9 => Rgb::hex(0xb02c14),
            9..14 => EMBER,
            _ => Rgb::hex(0xffd050),
        },
    }
}

/// [`firebrick`] behind a flanged pipe.
fn flue(place: Place) -> Rgb {
    match (place.x % 32, place.row) {
        (14 | 17, 5..13) => IRON.lit(210),
        (15 | 16, 6..12) => EMBER,
        (_, row @ 6..12) => IRON.lit([130, 200, 150, 110, 80, 50][row as usize - 6]),
        _ => firebrick(place),
    }
}
