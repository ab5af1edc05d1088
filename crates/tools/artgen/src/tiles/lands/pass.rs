//! The Frozen Pass: drifted snow between cliffs of blue ice.

use super::pattern::{crags, off_beat};
use crate::palette::Rgb;
use crate::tiles::bond::PAVING;
use crate::tiles::city::Blemish::{self, Crack, Glints, Mark};
use crate::tiles::city::{District, Place, wrap};
use crate::tiles::noise::{roll, swell};

/// Its materials.
pub const PASS: District = District {
    name: "pass",
    ground: snow,
    roof: glacier,
    top: 0x3474b8,
    edge: 0xe4f4ff,
    overhang: 3,
    room: |place| icicles(place).unwrap_or_else(|| ice_cliff(place)),
    hall: |place| icicles(place).unwrap_or_else(|| ice_cliff(place).lit(78)),
    blemishes: [Glints(0xffffff), Crack, SOMEBODY, Glints(0xffffff), Crack],
};

/// Someone in the ice.
const SOMEBODY: Blemish =
    Mark(0x183468, [0x038, 0x038, 0x010, 0x07c, 0x0ba, 0x0ba, 0x038, 0x028, 0x028]);

const FROST: Rgb = Rgb::hex(0xd8f0ff);

/// Long drifts, each with a lit crest and a blue lee.
fn snow(x: i32, y: i32) -> Rgb {
    let drift = y + swell(82, x, y, (32, 32)) / 3 + swell(83, x, y, (8, 16)) / 24;
    let depth = (swell(84, x, y, (32, 16)) - 26).clamp(0, 40);
    let (tone, lee) = (Rgb::hex(0xbcc4d4), Rgb::hex(0x8498c4));
    match drift % 16 + roll(&[x, y], 2) * i32::from(drift % 16 > 2) {
        _ if roll(&[x, y, 85], 150) == 0 => tone.lit(116),
        0 => tone.lit(100 + depth / 5),
        1 | 2 => tone.towards(lee, depth),
        3..6 => tone.towards(lee, depth / 2),
        _ => tone,
    }
}

/// Great blocks of ice, with rime on their lit edges and gleams inside.
fn glacier(tone: Rgb, x: i32, y: i32) -> Rgb {
    let gleam = (x + y + PAVING.stone_at(x, y) * 5) % 32;
    match crags(&PAVING, x, y) {
        light @ 128.. => tone.towards(FROST, light - 90),
        light @ 88.. if matches!(gleam, 0 | 1 | 4) => tone.lit(light).towards(FROST, 22),
        light => tone.lit(light),
    }
}

/// Upright prisms that pale towards their feet.
fn ice_cliff(Place { x, row, wall }: Place) -> Rgb {
    let along = wrap(x + swell(86, x, wall * 32 + row, (8, 32)) / 14);
    let tone = Rgb::hex(0x2058a8).towards(Rgb::hex(0x60c4ec), row * 4);
    let prism = tone.lit(84 + roll(&[along / 8, wall], 28));
    match along % 8 {
        0 => prism.towards(FROST, 45),
        1..5 => prism,
        _ => prism.lit(72),
    }
}

/// Whatever hangs in front of the cliff at a place.
fn icicles(Place { x, row, wall }: Place) -> Option<Rgb> {
    let length = 3 + roll(&[x / 4, wall, 87], 10) - off_beat(x - 1, 4) * 4;
    (row < length).then(|| FROST.lit(if x % 4 == 2 { 78 } else { 100 }))
}
