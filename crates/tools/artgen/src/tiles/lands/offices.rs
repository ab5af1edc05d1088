//! The Condemned Offices: carpet tiles, bare concrete and hazard tape.

use crate::palette::Rgb;
use crate::tiles::city::Blemish::{self, Breach, Crack, Mark, Vent};
use crate::tiles::city::{District, Place, bevel, grit, stain, wrap};
use crate::tiles::noise::roll;

/// Its materials.
pub const OFFICES: District = District {
    name: "offices",
    ground: carpet,
    roof: taped_slabs,
    top: 0x404042,
    edge: 0xd0d4d4,
    overhang: 0,
    room: blinds,
    hall: blockwork,
    blemishes: [Crack, Breach(0x585048), Crack, CROSS, Vent],
};

/// The surveyor's cross.
const CROSS: Blemish =
    Mark(0xd03828, [0x183, 0x0c6, 0x06c, 0x038, 0x038, 0x06c, 0x0c6, 0x183, 0x101]);

/// Squares of ribbed pile, each turned a quarter from the last.
fn carpet(x: i32, y: i32) -> Rgb {
    let is_level = (x / 32 + y / 32) % 2 == 0;
    let (along, across) = if is_level { (x, y) } else { (y, x) };
    let tone = Rgb::hex(if is_level { 0x566884 } else { 0x4e5e7a });
    let rib = match roll(&[along / 8, across, 79], 5) {
        _ if x % 32 == 31 || y % 32 == 31 => 86,
        _ if across % 2 == 0 => 96,
        0 => 112,
        _ => 102,
    };
    tone.towards(Rgb::hex(0x484440), stain(80, x, y, 64) / 2).lit(rib)
}

/// The slanting stripes of hazard tape.
fn tape(x: i32, y: i32) -> Rgb {
    Rgb::hex(if (x + y) % 8 < 4 { 0xf0c820 } else { 0x201c20 })
}

/// Cast slabs, some of them taped across.
fn taped_slabs(tone: Rgb, x: i32, y: i32) -> Rgb {
    let (column, row) = (x / 32, y / 32);
    let slant = if row % 2 == 0 { x % 32 } else { 31 - x % 32 };
    let light = match (x % 32, y % 32, y % 32 - 10 - slant / 4) {
        (_, 11.., 0..4) | (_, 10, 0) if (column + row * 2) % 3 == 0 => return tape(x, y).lit(88),
        (5 | 26, 5 | 26, _) => 55,
        (5 | 26, 6 | 27, _) => 118,
        _ => bevel(x, y, (32, 16), 56),
    };
    tone.lit(light).lit(grit(x, y, 9)).lit(94 + roll(&[column, row], 10) - stain(81, x, y, 50) / 2)
}

/// Partitions with the blinds drawn, and a run of tape at knee height.
fn blinds(Place { x, row, wall }: Place) -> Rgb {
    let drop = 5 + roll(&[x / 32, wall], 7);
    match (x % 32, row) {
        (_, 11..15) => tape(x, row),
        (_, 17) => Rgb::hex(0x383c48),
        (3..29, 1..10) if row > drop => Rgb::hex(0x182038),
        (8 | 23, 1..10) => Rgb::hex(0x8894a0),
        (3..29, 1..10) => Rgb::hex(if row % 2 == 0 { 0x68788c } else { 0xc4ccd0 }),
        (2 | 29, ..11) | (2..30, 10) => Rgb::hex(0x485060),
        _ => Rgb::hex(0xa8acac).lit(grit(x, row + wall * 32, 12)),
    }
}

/// Grey blocks over a striped kerb.
fn blockwork(Place { x, row, wall }: Place) -> Rgb {
    let along = wrap(x + row / 6 % 2 * 8);
    let block = Rgb::hex(0x74787c).lit(92 + roll(&[along / 16, row / 6, wall], 14));
    if row > 12 { tape(x, row) } else { block.lit(bevel(along, row, (16, 6), 70)) }
}
