//! Floors of cypress and cedar.

use super::SHEET;
use super::mood::{Mood, Timber};
use super::noise::{roll, swell};
use crate::palette::Rgb;

const ROW: i32 = 8;

/// Where the first board of each row starts, chosen so that no two neighbouring joints line up.
const STARTS: [i32; 16] = [5, 37, 83, 118, 26, 66, 108, 14, 52, 92, 1, 43, 76, 121, 30, 99];

/// The boards of a mood.
pub fn floor(mood: &Mood, x: i32, y: i32) -> Rgb {
    boards(&mood.timber, x, y)
}

/// Rows of two boards each, with grain, knots, wear and nailed ends.
pub fn boards(timber: &Timber, x: i32, y: i32) -> Rgb {
    let (row, across) = (y.rem_euclid(SHEET) / ROW, y.rem_euclid(ROW));
    let along = (x - STARTS[row as usize]).rem_euclid(SHEET);
    let first = 52 + roll(&[row, 1], 25);
    if along < first {
        board(timber, row * 2, first, along, across)
    } else {
        board(timber, row * 2 + 1, SHEET - first, along - first, across)
    }
}

/// The pixel at `(x, y)` from the corner of board `id`.
fn board(timber: &Timber, id: i32, length: i32, x: i32, y: i32) -> Rgb {
    if x == 0 || y == ROW - 1 || (timber.rotten && split(id, length, x, y)) {
        return Rgb::hex(timber.seam);
    }
    if (x == 3 || x == length - 3) && (y == 2 || y == 5) {
        return Rgb::hex(timber.nail).lit(if y == 2 { 110 } else { 125 });
    }
    let fresh = Rgb::hex(timber.tones[roll(&[id, 2], timber.tones.len() as i32) as usize]);
    let tone = timber.wear.map_or(fresh, |wear| fresh.towards(Rgb::hex(wear), worn(id, x, y)));
    if y == 0 || x == 1 {
        return tone.lit(if roll(&[id, x / 5, 3], 5) == 0 { 106 } else { 113 });
    }
    tone.lit(knot(id, length, x, y).unwrap_or_else(|| grain(id, x, y)))
}

/// How worn a pixel is, in percent. Wear follows the grain.
fn worn(id: i32, x: i32, y: i32) -> i32 {
    match swell(id, x + roll(&[id, y, 9], 6), y, (16, 8)) {
        ..60 => 0,
        60..72 => 22,
        _ => 42,
    }
}

/// Whether rot has opened this pixel: a split from the near end, or a corner off the far one.
fn split(id: i32, length: i32, x: i32, y: i32) -> bool {
    let reach = roll(&[id, 10], 44) - 14;
    let crack = x < reach && (y == 3 + x / 9 % 2 || (y == 4 && x < reach / 4));
    crack || (roll(&[id, 11], 3) == 0 && length - x < (y - 3) * 3)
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
