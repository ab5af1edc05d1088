//! The Hungry Grove: moss underfoot, and bamboo too close to pass.

use super::pattern::{hills, leaf};
use crate::palette::Rgb;
use crate::tiles::city::Blemish::Glints;
use crate::tiles::city::{District, Place, grit};
use crate::tiles::noise::roll;

/// Its materials.
pub const GROVE: District = District {
    name: "grove",
    ground: moss,
    roof: canopy,
    top: 0x123830,
    edge: 0x2c7048,
    overhang: 4,
    room: culms,
    hall: fence,
    blemishes: [Glints(0xe8ff80); 5],
};

const GLOOM: Rgb = Rgb::hex(0x081a18);

/// Low cushions of moss, with a few fallen leaves.
fn moss(x: i32, y: i32) -> Rgb {
    let height = hills(64, x, y) + roll(&[x, y], 7);
    let tone = Rgb::hex(match height {
        ..40 => 0x34523c,
        40..58 => 0x395a3c,
        _ => 0x40643e,
    });
    match leaf(65, x, y, 11, 3) {
        Some(leaf) => tone.towards(Rgb::hex(0x9c9c58), 16 + leaf.luck / 4),
        None if roll(&[x, y / 2, 66], 30) == 0 => tone.lit(114),
        None => tone.lit(grit(x, y, 24)),
    }
}

/// Three layers of leaves, each darker than the one above.
fn canopy(tone: Rgb, x: i32, y: i32) -> Rgb {
    let layers = [(67, 55, 128), (68, 100, 88), (69, 100, 62)];
    let uppermost = layers.into_iter().find_map(|(seed, share, light)| {
        let leaf = leaf(seed, x, y, share, 6)?;
        let tone = tone.towards(Rgb::hex(0x204828), leaf.luck / 2);
        Some(tone.lit(light).lit(if leaf.is_lit { 112 } else { 84 }))
    });
    uppermost.unwrap_or(GLOOM)
}

/// Jointed stems, with thinner ones in the dark behind.
fn culms(Place { x, row, wall }: Place) -> Rgb {
    let dice = |key, sides| roll(&[x / 8, wall, key], sides);
    let across = x % 8 - dice(1, 3);
    if !(0..5).contains(&across) {
        return if x % 4 < 2 && (row + x / 4) % 7 > 0 { Rgb::hex(0x184434) } else { GLOOM };
    }
    let tone = Rgb::hex([0x58a848, 0x3c9050, 0x7cb450][dice(2, 3) as usize]);
    match (row + dice(3, 8)) % 8 {
        0 => tone.towards(Rgb::hex(0xe0e8a8), 50),
        1 => tone.lit(55),
        _ => tone,
    }
    .lit([92, 120, 100, 82, 58][across as usize])
}

/// Dry canes, tied to two rails with black cord.
fn fence(Place { x, row, wall }: Place) -> Rgb {
    let tone = Rgb::hex(0x7c8848);
    match row {
        5..8 | 12..15 if x % 16 < 2 => GLOOM,
        5 | 12 => tone.lit(130),
        6 | 13 => tone,
        7 | 14 => tone.lit(45),
        _ => tone.lit([100, 88, 70, 36][x as usize % 4]).lit(84 + roll(&[x / 4, wall], 24)),
    }
}
