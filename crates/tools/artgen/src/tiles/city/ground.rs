//! What is underfoot. It stays quiet and of middling brightness, so that figures stand out.

use super::{bevel, grit, stain, wrap};
use crate::palette::Rgb;
use crate::tiles::bond::PAVING;
use crate::tiles::mood::Timber;
use crate::tiles::noise::{roll, swell};
use crate::tiles::planks;

/// A platform's speckled slabs, some of them split.
pub fn terrazzo(x: i32, y: i32) -> Rgb {
    let slab = [x / 16, y / 16];
    let tone = Rgb::hex(0x636b6c).lit(95 + roll(&slab, 10));
    let split = roll(&[slab[0], slab[1], 1], 4) == 0 && cracked(x, y);
    let light = if split { 76 } else { bevel(x, y, (16, 16), 74) };
    tone.towards(Rgb::hex(0x3c4636), stain(3, x, y, 56)).lit(light).lit(grit(x, y, 16))
}

/// Cracked tar, wet in its hollows.
pub fn asphalt(x: i32, y: i32) -> Rgb {
    let (tar, wet) = (Rgb::hex(0x5a5862), stain(11, x, y * 2, 58));
    let worn = swell(5, x, y, (32, 32)) > 52;
    match wet {
        0 if worn && cracked(x, y) => tar.lit(68),
        0 if worn && cracked(x, y - 1) => tar.lit(114),
        0 => tar.lit(grit(x, y, 7)).lit(97 + swell(6, x, y, (16, 16)) / 34 * 3),
        30 if roll(&[x / 4, y, 2], 13) == 0 => Rgb::hex(0x626882),
        _ => tar.towards(Rgb::hex(0x222844), wet),
    }
}

/// Boards gone grey, with the last of their lacquer. Red is left to the warnings.
pub fn ashen_boards(x: i32, y: i32) -> Rgb {
    const ASHEN: Timber = Timber {
        tones: [0x5a4e50, 0x605354, 0x554a4e, 0x635553, 0x584b4c],
        seam: 0x362a32,
        nail: 0x2c222a,
        wear: Some(0x5c3236),
        rotten: true,
    };
    planks::boards(&ASHEN, x, y)
}

/// A chequer of two greens, scuffed by wheels.
pub fn linoleum(x: i32, y: i32) -> Rgb {
    let (square, across, down) = ([x / 16, y / 16], x % 16, y % 16);
    let tone = Rgb::hex(if (square[0] + square[1]) % 2 == 0 { 0x7c8674 } else { 0x66786c });
    let lifted = roll(&[square[0], square[1], 3], 9) == 0;
    let light = match across + down {
        24 | 25 if lifted => 116,
        26.. if lifted => 68,
        _ if across == 15 || down == 15 => 90,
        _ if roll(&[x / 5, y, 4], 46) == 0 => 89,
        _ if roll(&[x / 3, y, 5], 8) == 0 => 104,
        _ => 100,
    };
    tone.towards(Rgb::hex(0x54382a), stain(17, x, y, 64) * 2 / 3).lit(light)
}

/// Blocks of four slats, laid crosswise, with the odd slat gone.
pub fn parquet(x: i32, y: i32) -> Rgb {
    let (along, across) = if (x / 16 + y / 16) % 2 == 0 { (x, y) } else { (y, x) };
    let dice = |key, sides| roll(&[x / 16, y / 16, across / 4, key], sides);
    if dice(1, 44) == 0 {
        return Rgb::hex(0x544840).lit(if across % 4 == 0 { 76 } else { grit(x, y, 5) });
    }
    let tone = Rgb::hex(0x76604a).lit(93 + dice(2, 13));
    let grain = if roll(&[along / 5, across, 6], 6) == 0 { 94 } else { 100 };
    let light = bevel(along, across, (16, 4), 78).min(106);
    tone.towards(Rgb::hex(0x8c877e), stain(23, x, y, 54)).lit(light).lit(grain)
}

/// Whether a pixel lies on a web of wandering cracks.
pub fn cracked(x: i32, y: i32) -> bool {
    let shard = |x, y| {
        let stray = |seed| swell(seed, x, y, (4, 4)) / 25;
        PAVING.stone_at(wrap(x + stray(31)), wrap(y + stray(32)))
    };
    shard(x, y) != shard(x + 1, y) || shard(x, y) != shard(x, y + 1)
}
