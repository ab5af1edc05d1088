//! The cypress floor.

use super::SHEET;
use super::noise::roll;
use crate::palette::Rgb;

const ROW: i32 = 8;
const SEAM: Rgb = Rgb::hex(0x5a3822);
const NAIL: Rgb = Rgb::hex(0x4a2d1d);
const TONES: [u32; 5] = [0x80512e, 0x865631, 0x8b5b34, 0x906037, 0x88552e];

/// Where the first board of each row starts, chosen so that no two neighbouring joints line up.
const STARTS: [i32; 16] = [5, 37, 83, 118, 26, 66, 108, 14, 52, 92, 1, 43, 76, 121, 30, 99];

/// Rows of two boards each, with grain, knots and nailed ends.
pub fn floor(x: i32, y: i32) -> Rgb {
    let (row, across) = (y.rem_euclid(SHEET) / ROW, y.rem_euclid(ROW));
    let along = (x - STARTS[row as usize]).rem_euclid(SHEET);
    let first = 52 + roll(&[row, 1], 25);
    if along < first {
        board(row * 2, first, along, across)
    } else {
        board(row * 2 + 1, SHEET - first, along - first, across)
    }
}

/// The pixel at `(x, y)` from the corner of board `id`.
fn board(id: i32, length: i32, x: i32, y: i32) -> Rgb {
    let tone = Rgb::hex(TONES[roll(&[id, 2], TONES.len() as i32) as usize]);
    if x == 0 || y == ROW - 1 {
        return SEAM;
    }
    if (x == 3 || x == length - 3) && (y == 2 || y == 5) {
        return NAIL.lit(if y == 2 { 110 } else { 125 });
    }
    if y == 0 || x == 1 {
        return tone.lit(if roll(&[id, x / 5, 3], 5) == 0 { 106 } else { 113 });
    }
    tone.lit(knot(id, length, x, y).unwrap_or_else(|| grain(id, x, y)))
}

/// The brightness of the knot that one board in five has, where it covers this pixel.
fn knot(id: i32, length: i32, x: i32, y: i32) -> Option<i32> {
    let (dx, dy) = (x - 12 - roll(&[id, 4], length - 24), y - 3);
    let brightness = match dx * dx + 5 * dy * dy {
        0..=1 => 68,
        2..=8 => 104,
        9..=24 => 85,
        _ => return None,
    };
    (roll(&[id, 5], 5) == 0).then_some(brightness)
}

/// The brightness of broken streaks that drift a pixel up and down along the board.
fn grain(id: i32, x: i32, y: i32) -> i32 {
    let line = y + roll(&[id, (x + id * 5) / 13, 6], 2);
    let dash = (x + roll(&[id, line, 7], 11)) / 11;
    match (line % 2, roll(&[id, line, dash, 8], 6)) {
        (0, 0..=1) => 89,
        (0, 2) => 95,
        (1, 0) => 106,
        _ => 100,
    }
}
