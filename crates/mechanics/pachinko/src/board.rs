//! Where everything in a peg field stands, worked out from the picture in the content.

use content::Number;
use engine::prelude::*;

const MOST_ROWS: usize = 40;
const MOST_BUMPERS: usize = 40;

/// The shape of a peg field. x grows to the right and y downward, from its top left corner.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Drawing")]
#[non_exhaustive]
pub struct Board {
    /// From wall to wall.
    pub width: f32,
    /// From the ceiling to the bottom of the pockets.
    pub height: f32,
    /// How many pockets share the width.
    pub pockets: usize,
    /// The y at which the dividers between the pockets begin.
    pub rim: f32,
    /// Where the balls come out.
    pub spout: [f32; 2],
    /// The radius of a ball.
    pub ball_radius: f32,
    /// All that is round: the pegs, the tips of the dividers, and the bumpers.
    pub pegs: Vec<Peg>,
}

/// Something round that balls bounce off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peg {
    /// Its centre.
    pub at: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// Whether it is one of the large and lively ones.
    pub bumper: bool,
}

impl Board {
    /// The width of one pocket.
    pub fn pocket_width(&self) -> f32 {
        self.width / self.pockets as f32
    }

    pub(crate) fn pocket_under(&self, x: f32) -> usize {
        ((x / self.pocket_width()) as usize).min(self.pockets - 1)
    }
}

type Length = Number<1, 1_000>;

/// A board as the content gives it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    /// How many pockets there are.
    pockets: Number<1, 25>,
    /// The width of each.
    pocket_width: Number<10, 100>,
    /// The height of the dividers between them.
    pocket_depth: Length,
    /// The size of a ball.
    ball_radius: Number<1, 20>,
    /// The size of a peg.
    peg_radius: Number<1, 20>,
    /// Where the balls come out.
    spout_y: Length,
    /// Where the first row of pegs is.
    first_row_y: Length,
    /// From one row to the next.
    row_spacing: Number<10, 100>,
    /// An `o` is a peg. Marks are half a pocket apart, from wall to wall.
    rows: Vec<String>,
    /// Each one's x, y and radius.
    bumpers: Vec<(Amount, Amount, Length)>,
}

impl TryFrom<Drawing> for Board {
    type Error = Text;

    fn try_from(drawing: Drawing) -> Result<Self, Text> {
        if drawing.rows.len() > MOST_ROWS || drawing.bumpers.len() > MOST_BUMPERS {
            return Err(text!("board-too-large", rows = MOST_ROWS, bumpers = MOST_BUMPERS));
        }
        if 2 * (drawing.ball_radius.get() + drawing.peg_radius.get()) >= drawing.pocket_width.get()
        {
            return Err(text!("ball-too-large"));
        }
        if drawing.spout_y.get() <= drawing.ball_radius.get()
            || drawing.spout_y.get() >= drawing.first_row_y.get()
        {
            return Err(text!("spout-misplaced"));
        }
        let pockets = drawing.pockets.get() as usize;
        let pocket_width = drawing.pocket_width.get() as f32;
        let row_y = |row: usize| {
            (drawing.first_row_y.get() + row as i32 * drawing.row_spacing.get()) as f32
        };
        let rim = row_y(drawing.rows.len());
        let peg = |at| Peg { at, radius: drawing.peg_radius.get() as f32, bumper: false };

        let mut pegs = Vec::new();
        for (row, text) in drawing.rows.iter().enumerate() {
            let columns = 2 * pockets + 1;
            if text.len() != columns || text.contains(|mark| mark != 'o' && mark != ' ') {
                return Err(text!("bad-row", row = row + 1, columns = columns));
            }
            let x = |(column, _)| column as f32 * pocket_width / 2.0;
            pegs.extend(text.match_indices('o').map(|mark| peg([x(mark), row_y(row)])));
        }
        pegs.extend((1..pockets).map(|divider| peg([divider as f32 * pocket_width, rim])));
        pegs.extend(drawing.bumpers.iter().map(|(x, y, radius)| Peg {
            at: [x.get() as f32, y.get() as f32],
            radius: radius.get() as f32,
            bumper: true,
        }));

        let width = pockets as f32 * pocket_width;
        Ok(Self {
            width,
            height: rim + drawing.pocket_depth.get() as f32,
            pockets,
            rim,
            spout: [width / 2.0, drawing.spout_y.get() as f32],
            ball_radius: drawing.ball_radius.get() as f32,
            pegs,
        })
    }
}
