//! The Hanging Bridges: sandstone ledges under crags that the night has turned blue.

use super::pattern::{crags, hills};
use crate::palette::Rgb;
use crate::tiles::bond::FIELD_TOP;
use crate::tiles::city::Blemish::{self, Crack, Glints, Mark};
use crate::tiles::city::{District, Place, grit};
use crate::tiles::noise::{roll, swell};

/// Its materials.
pub const BRIDGES: District = District {
    name: "bridges",
    ground: ledges,
    roof: |tone, x, y| tone.lit(crags(&FIELD_TOP, x, y)).lit(grit(x, y, 14)),
    top: 0x3c3c50,
    edge: 0x9ca4c8,
    overhang: 5,
    room: strata,
    hall: handline,
    blemishes: [Crack, Glints(0xb0c4f0), Crack, ARROW, Crack],
};

/// An arrow that points down.
const ARROW: Blemish =
    Mark(0xd8d0c0, [0x010, 0x010, 0x010, 0x010, 0x092, 0x054, 0x038, 0x010, 0x000]);

/// Rock that the wind has worn into shallow steps.
fn ledges(x: i32, y: i32) -> Rgb {
    let step = |y: i32| hills(75, x, y * 2) / 15;
    let tone = Rgb::hex(0x706c74).towards(Rgb::hex(0x948474), step(y) * 20);
    tone.lit(match step(y) {
        here if step(y - 1) > here => 82,
        here if step(y + 1) < here => 108,
        _ => grit(x, y, 22),
    })
}

/// Beds of rock, split into pillars.
fn strata(Place { x, row, wall }: Place) -> Rgb {
    let pillar = |x: i32| (x + swell(76, x, row + wall * 32, (8, 16)) / 10) / 16 % 8;
    let depth = row + roll(&[pillar(x), wall], 5);
    let bed = [0x605c74, 0x786870, 0x4c4c68][roll(&[depth / 4, wall], 3) as usize];
    Rgb::hex(bed).lit(match depth % 4 {
        _ if pillar(x + 1) != pillar(x) => 40,
        _ if pillar(x + 4) != pillar(x) => 70,
        _ if pillar(x + 127) != pillar(x) => 132,
        0 => 114,
        3 => 78,
        _ => 100,
    })
}

/// [`strata`] with a rope that sags from one iron pin to the next.
fn handline(place: Place) -> Rgb {
    let aside = place.x % 32 - 16;
    match place.row - 11 + aside * aside / 56 {
        -1..=2 if aside < -14 => Rgb::hex(0x1c1c2c),
        twist @ (0 | 1) => Rgb::hex(if (place.x + twist) % 3 == 0 { 0x8c6830 } else { 0xd0ac68 }),
        2 => strata(place).lit(55),
        _ => strata(place),
    }
}
