//! The Fever Marsh: yellow mud, rotten thatch and a roped-off palisade.

use super::pattern::hills;
use crate::palette::Rgb;
use crate::tiles::bond::FIELD_TOP;
use crate::tiles::city::Blemish::{self, Breach, Glints, Mark, Seepage};
use crate::tiles::city::{District, Place, grit, stain, wrap};
use crate::tiles::noise::roll;

/// Its materials.
pub const MARSH: District = District {
    name: "marsh",
    ground: mud,
    roof: thatch,
    top: 0x44301e,
    edge: 0x94803c,
    overhang: 4,
    room: palisade,
    hall: reeds,
    blemishes: [Seepage(0x98a828), Glints(0xb4c040), RING, Breach(0x2c2814), Glints(0xb4c040)],
};

/// The daubed ring of a house that has the fever.
const RING: Blemish =
    Mark(0xc8402c, [0x07c, 0x0c6, 0x183, 0x111, 0x139, 0x111, 0x183, 0x0c6, 0x07c]);

const MURK: Rgb = Rgb::hex(0x1c180c);

/// A crust that has cracked where it is high, and is slick where it is low.
fn mud(x: i32, y: i32) -> Rgb {
    let height = hills(88, x, y) + roll(&[x, y], 4);
    let tone = Rgb::hex(0x84845a).towards(Rgb::hex(0x9c9c68), (height - 28).clamp(0, 36) / 9 * 22);
    let leaves = |dx, dy| FIELD_TOP.stone_at(x + dx, y + dy) != FIELD_TOP.stone_at(x, y);
    tone.lit(match height {
        46.. if leaves(1, 0) || leaves(0, 1) => 83,
        46.. if leaves(0, -1) => 107,
        ..36 if roll(&[x / 4, y, 89], 16) == 0 => 120,
        _ => grit(x, y, 20),
    })
}

/// Ragged courses of reed, green with mould.
fn thatch(tone: Rgb, x: i32, y: i32) -> Rgb {
    let down = wrap(y + roll(&[x, 90], 3) + roll(&[x / 8, 91], 3));
    let straw = 82 + roll(&[x, down / 8], 36);
    let tone = tone.towards(Rgb::hex(0x506018), stain(92, x, y, 48) * 2);
    tone.lit([48, 62, 80, 92, 100, 106, 114, 128][down as usize % 8]).lit(straw)
}

/// Wet stakes behind a straw rope, from which paper streamers hang.
fn palisade(Place { x, row, wall }: Place) -> Rgb {
    let aside = x % 32 - 16;
    let below = row - 7 + aside * aside / 80;
    let stake = Rgb::hex(0x68502c).lit(78 + roll(&[x / 4, wall], 36));
    let slime = if row + roll(&[x, wall], 4) > 15 { 60 } else { 0 };
    match below {
        0 | 1 => Rgb::hex(if (x + below) % 3 == 0 { 0x907020 } else { 0xe0c858 }),
        2..8 if (7..9).contains(&(x % 16 - below / 2 % 2)) => Rgb::hex(0xe8e4c4),
        _ if x % 4 == 3 => MURK,
        2 => stake.lit(55),
        _ => stake.towards(Rgb::hex(0x607020), slime).lit(116 - x % 4 * 18),
    }
}

/// A bed of bulrushes.
fn reeds(Place { x, row, wall }: Place) -> Rgb {
    let stalk = wrap(x + row / 7);
    match row - 2 - roll(&[stalk / 2, wall], 9) {
        ..0 => MURK,
        0..3 if roll(&[stalk / 2, wall, 93], 3) == 0 => Rgb::hex(0x74401c),
        _ if stalk % 2 == 0 => Rgb::hex(0x989440).lit(70 + roll(&[stalk, wall], 44)),
        _ => MURK.lit(150),
    }
}
