//! Repeatable dice. A hash rather than a generator, so that any pixel can be painted alone.

use super::SHEET;

/// A number in `0..sides` that depends only on `keys`.
pub fn roll(keys: &[i32], sides: i32) -> i32 {
    let hash = keys.iter().fold(0x2545_f491_u32, |hash, &key| {
        let hash = (hash ^ key as u32).wrapping_mul(0x9e37_79b1);
        let hash = (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b);
        hash ^ (hash >> 13)
    });
    (hash % sides as u32) as i32
}

/// A number in `0..100` that swells and fades over blocks of a size, and wraps with the sheet.
pub fn swell(seed: i32, x: i32, y: i32, (width, height): (i32, i32)) -> i32 {
    let (x, y) = (x.rem_euclid(SHEET), y.rem_euclid(SHEET));
    let corner = |right: i32, down: i32| {
        let column = (x / width + right) % (SHEET / width);
        roll(&[seed, column, (y / height + down) % (SHEET / height)], 100)
    };
    let row = |down| corner(0, down) * (width - x % width) + corner(1, down) * (x % width);
    (row(0) * (height - y % height) + row(1) * (y % height)) / (width * height)
}
