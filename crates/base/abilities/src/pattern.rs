//! Shapes that are drawn in the content, and cones.

use engine::Grid;
use engine::prelude::*;

/// The farthest that a drawn tile can be from the anchor.
const REACH: i32 = 7;
const SIDE: usize = 2 * REACH as usize + 1;

/// Tiles around an anchor, written as rows: `#` is covered, `.` is not, and `@` is the anchor, which
/// is not. Without an `@` the middle is the anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Pattern([u16; SIDE]);

impl TryFrom<Vec<String>> for Pattern {
    type Error = Text;

    fn try_from(rows: Vec<String>) -> Result<Self, Text> {
        if content::outline::is_tracing() {
            return Ok(Self([0; SIDE]));
        }
        let malformed = || text!("pattern-malformed", reach = REACH);
        let grid =
            Grid::from_rows(&rows, |c| "#.@".contains(c).then_some(c)).ok_or_else(malformed)?;
        let with =
            |glyph| Vec::from_iter(grid.positions().filter(|&it| grid.get(it) == Some(&glyph)));
        let anchor = match with('@')[..] {
            [] => Pos::new(grid.width() / 2, grid.height() / 2),
            [anchor] => anchor,
            _ => return Err(malformed()),
        };
        let mut bits = [0; SIDE];
        for tile in with('#') {
            let Pos { x, y } = tile - anchor;
            (tile.steps_to(anchor) <= REACH).then_some(()).ok_or_else(malformed)?;
            bits[(y + REACH) as usize] |= 1 << (x + REACH);
        }
        Ok(Self(bits))
    }
}

impl From<Pattern> for Vec<String> {
    fn from(pattern: Pattern) -> Self {
        let row =
            |bits: u16| (0..SIDE).map(|x| if bits >> x & 1 == 1 { '#' } else { '.' }).collect();
        pattern.0.map(row).into()
    }
}

/// An offset turned by an eighth to the right, along its own square, so that no two meet.
fn turned(mut offset: Pos) -> Pos {
    let ring = offset.steps_to(Pos::default());
    for _ in 0..ring {
        let way = match offset {
            Pos { x, y } if y == -ring && x < ring => Direction::East,
            Pos { x, y } if x == ring && y < ring => Direction::South,
            Pos { x, y } if y == ring && x > -ring => Direction::West,
            _ => Direction::North,
        };
        offset = offset + way;
    }
    offset
}

impl Pattern {
    /// The covered tiles as offsets from the anchor, with the top of the drawing turned one way.
    pub fn offsets(self, way: Direction) -> impl Iterator<Item = Pos> {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let clockwise = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
        let eighths = clockwise.iter().position(|&it| it == way).unwrap_or(0);
        let all = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| Pos::new(x, y)));
        all.filter(move |it| self.0[(it.y + REACH) as usize] >> (it.x + REACH) & 1 == 1)
            .map(move |offset| (0..eighths).fold(offset, |offset, _| turned(offset)))
    }
}

/// Whether an offset lies in the quarter circle that opens one way.
pub(crate) fn in_cone(offset: Pos, way: Direction, length: i32) -> bool {
    let ahead = way.offset();
    let (along, across) =
        (offset.x * ahead.x + offset.y * ahead.y, offset.x * ahead.y - offset.y * ahead.x);
    along > 0 && across.abs() <= along && Pos::default().within(length, offset)
}
