//! Patterns that several lands share. All of them wrap with the sheet.

use crate::tiles::bond::Bond;
use crate::tiles::city::wrap;
use crate::tiles::noise::{roll, swell};

/// A number in `0..100` that rolls in broad, uneven hills.
pub fn hills(seed: i32, x: i32, y: i32) -> i32 {
    let broad = 5 * swell(seed, x, y, (32, 32)) + 2 * swell(seed + 1, x + 5, y + 9, (16, 16));
    (broad + swell(seed + 2, x, y, (4, 4))) / 8
}

/// How far a position is from the nearest multiple of `period`.
pub fn off_beat(position: i32, period: i32) -> i32 {
    let past = position.rem_euclid(period);
    past.min(period - past)
}

/// Whether a pixel lies on one of the thin veins that wander slantwise through marble.
pub fn veined(seed: i32, x: i32, y: i32) -> bool {
    let band = |y| (x + y + hills(seed, x, y)).div_euclid(32);
    band(y) != band(y + 1)
}

/// The brightness of a pixel among broken blocks, each with a tone, a lit side and a shaded one.
pub fn crags(bond: &Bond, x: i32, y: i32) -> i32 {
    // Where another block must be, and the brightness if it is.
    const SIDES: [(i32, i32, i32); 6] =
        [(1, 0, 52), (0, 1, 52), (0, -1, 140), (-1, 0, 140), (2, 4, 74), (-3, -3, 114)];
    let stone = bond.stone_at(x, y);
    let leaves = |dx, dy| bond.stone_at(x + dx, y + dy) != stone;
    let light = SIDES.iter().find(|&&(dx, dy, _)| leaves(dx, dy)).map_or(100, |side| side.2);
    light * (84 + roll(&[bond.seed, stone], 32)) / 100
}

/// A pixel of a narrow leaf.
pub struct Leaf {
    /// A number in `0..100` that the whole leaf shares.
    pub luck: i32,
    /// Whether this is its upper, lit half.
    pub is_lit: bool,
}

/// The uppermost leaf on a pixel, where `share` percent of all 8-pixel squares have dropped one.
pub fn leaf(seed: i32, x: i32, y: i32, share: i32, reach: i32) -> Option<Leaf> {
    // Each is ten long.
    const WAYS: [(i32, i32); 5] = [(10, 3), (8, 6), (8, -6), (10, -3), (6, 8)];
    (0..9).find_map(|near| {
        let (left, up) = ((x / 8 + near % 3 - 1) * 8, (y / 8 + near / 3 - 1) * 8);
        let dice = |key, sides| roll(&[seed, wrap(left), wrap(up), key], sides);
        let (dx, dy) = (x - left - dice(1, 8), y - up - dice(2, 8));
        let (right, down) = WAYS[dice(3, 5) as usize];
        let (along, across) = (dx * right + dy * down, dy * right - dx * down);
        let width = 3 * reach - along * along / (30 * reach);
        (dice(4, 100) < share && across.abs() < width)
            .then(|| Leaf { luck: dice(5, 100), is_lit: across <= 0 })
    })
}
