//! Castle masonry: fitted fieldstones as the cells of a wrapping Voronoi diagram.

use super::SHEET;
use super::noise::roll;
use crate::palette::Rgb;

/// Subdivisions of a pixel, which keep the geometry in integers.
const FINE: i32 = 16;

/// The rows of wall top above the bright edge in a face tile.
const LEDGE: i32 = 11;

/// One way of laying stones.
struct Masonry {
    seed: i32,
    columns: i32,
    rows: i32,
    /// How much more a vertical step counts than a horizontal one. Above 1, stones lie flat.
    flatten: i32,
    tones: [u32; 5],
    mortar: u32,
}

const TOP: Masonry = Masonry {
    seed: 1,
    columns: 9,
    rows: 10,
    flatten: 1,
    tones: [0x484956, 0x4c4d5b, 0x444552, 0x464c57, 0x4d4a57],
    mortar: 0x302f3b,
};

const FACE: Masonry = Masonry {
    seed: 2,
    columns: 10,
    rows: 16,
    flatten: 2,
    tones: [0x383743, 0x33323e, 0x3e3c48, 0x343b40, 0x3f3841],
    mortar: 0x1a1722,
};

/// A wall seen from above.
pub fn wall_top(x: i32, y: i32) -> Rgb {
    TOP.paint(x, y)
}

/// A wall with floor to its south: a strip of top, a lit edge, and a face that darkens downwards.
pub fn wall_face(x: i32, y: i32) -> Rgb {
    let chipped = roll(&[x.rem_euclid(SHEET) / 2, y.rem_euclid(SHEET), 9], 7) == 0;
    match y.rem_euclid(32) {
        ..LEDGE => wall_top(x, y),
        LEDGE => Rgb::hex(0x9c97a0).lit(if chipped { 72 } else { 92 }),
        12 => Rgb::hex(0x5b5967),
        13 | 31 => Rgb::hex(FACE.mortar),
        row => FACE.paint(x, y).lit(112 - (row - 14) / 4 * 8),
    }
}

impl Masonry {
    /// Mortar runs along the bottom and right of each stone, which is lit from the upper left.
    fn paint(&self, x: i32, y: i32) -> Rgb {
        let stone = self.stone_at(x, y);
        let leaves = |dx, dy| self.stone_at(x + dx, y + dy) != stone;
        if leaves(1, 0) || leaves(0, 1) {
            return Rgb::hex(self.mortar);
        }
        let pit = roll(&[stone, x.rem_euclid(SHEET) / 2, y.rem_euclid(SHEET)], 26);
        let brightness = match pit {
            _ if leaves(0, -1) => 122,
            _ if leaves(0, 2) || leaves(2, 0) => 85,
            _ if leaves(-1, 0) || leaves(-1, -2) => 109,
            _ if leaves(1, 3) => 93,
            0 => 90,
            1 => 108,
            _ => 100,
        };
        let tone = roll(&[self.seed, stone], self.tones.len() as i32);
        Rgb::hex(self.tones[tone as usize]).lit(brightness)
    }

    /// The number of the stone whose centre is nearest.
    fn stone_at(&self, x: i32, y: i32) -> i32 {
        let span = SHEET * FINE;
        let around = |offset: i32| (offset + span / 2).rem_euclid(span) - span / 2;
        let distance = |&stone: &i32| {
            let (centre_x, centre_y) = self.centre(stone);
            let (dx, dy) = (around(x * FINE - centre_x), around(y * FINE - centre_y));
            dx * dx + dy * dy * self.flatten
        };
        // Centres stray less than a row, so only the rows close by can hold the nearest.
        let row = y.rem_euclid(SHEET) * self.rows / SHEET;
        let nearby = (row - 1) * self.columns..(row + 2) * self.columns;
        let stones = nearby.map(|stone| stone.rem_euclid(self.columns * self.rows));
        stones.min_by_key(distance).unwrap_or(0)
    }

    /// A stone's centre in [`FINE`] units: a jittered grid with every other row shifted.
    fn centre(&self, stone: i32) -> (i32, i32) {
        let (column, row) = (stone % self.columns, stone / self.columns);
        let x = column * 100 + row % 2 * 50 + roll(&[self.seed, stone, 1], 75);
        let y = row * 100 + 15 + roll(&[self.seed, stone, 2], 70);
        (x * SHEET * FINE / (self.columns * 100), y * SHEET * FINE / (self.rows * 100))
    }
}
