//! Ways of laying stones: which stone covers each pixel.

use super::SHEET;
use super::noise::roll;

/// Subdivisions of a pixel, which keep the geometry in integers.
const FINE: i32 = 16;

/// One way of laying stones.
pub struct Bond {
    /// Tells this bond's dice from the others'.
    pub seed: i32,
    columns: i32,
    rows: i32,
    cut: Cut,
}

enum Cut {
    /// The cells of a wrapping Voronoi diagram, where a vertical step counts `flatten` times.
    Field { flatten: i32 },
    /// Squared blocks in level courses that start `rise` pixels above the sheet.
    Squared { rise: i32 },
}

/// Fieldstones from above.
pub const FIELD_TOP: Bond = Bond { seed: 1, columns: 9, rows: 10, cut: Cut::Field { flatten: 1 } };
/// Fieldstones from the front, where they lie flat.
pub const FIELD_FACE: Bond =
    Bond { seed: 2, columns: 10, rows: 16, cut: Cut::Field { flatten: 2 } };
/// Foundation blocks from above.
pub const BLOCK_TOP: Bond = Bond { seed: 3, columns: 7, rows: 12, cut: Cut::Squared { rise: 0 } };
/// Foundation blocks from the front: two whole courses under the edge.
pub const BLOCK_FACE: Bond = Bond { seed: 4, columns: 8, rows: 16, cut: Cut::Squared { rise: 1 } };

/// The large shards into which tar and concrete crack.
pub const PAVING: Bond = Bond { seed: 5, columns: 5, rows: 6, cut: Cut::Field { flatten: 1 } };

impl Bond {
    /// The number of the stone that covers a pixel.
    pub fn stone_at(&self, x: i32, y: i32) -> i32 {
        match self.cut {
            Cut::Field { flatten } => self.nearest(x, y, flatten),
            Cut::Squared { rise } => self.block(x, y + rise),
        }
    }

    fn block(&self, x: i32, y: i32) -> i32 {
        let row = y.rem_euclid(SHEET) * self.rows / SHEET;
        let along = (x + row % 2 * SHEET / self.columns / 2 + 4).rem_euclid(SHEET);
        let joint = |column| column * SHEET / self.columns + roll(&[self.seed, row, column], 5) - 2;
        row * self.columns + (1..self.columns).filter(|&i| joint(i) <= along).count() as i32
    }

    /// The stone whose centre is nearest.
    fn nearest(&self, x: i32, y: i32, flatten: i32) -> i32 {
        let span = SHEET * FINE;
        let around = |offset: i32| (offset + span / 2).rem_euclid(span) - span / 2;
        let distance = |&stone: &i32| {
            let (centre_x, centre_y) = self.centre(stone);
            let (dx, dy) = (around(x * FINE - centre_x), around(y * FINE - centre_y));
            dx * dx + dy * dy * flatten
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
