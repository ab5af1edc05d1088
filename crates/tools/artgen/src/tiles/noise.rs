//! Repeatable dice. A hash rather than a generator, so that any pixel can be painted alone.

/// A number in `0..sides` that depends only on `keys`.
pub fn roll(keys: &[i32], sides: i32) -> i32 {
    let hash = keys.iter().fold(0x2545_f491_u32, |hash, &key| {
        let hash = (hash ^ key as u32).wrapping_mul(0x9e37_79b1);
        let hash = (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b);
        hash ^ (hash >> 13)
    });
    (hash % sides as u32) as i32
}
