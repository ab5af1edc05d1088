//! The straight neighbours of a tile.

use crate::Pos;

impl Pos {
    /// The four tiles that share a side with this one: north, east, south and west.
    #[inline]
    pub fn sides(self) -> impl Iterator<Item = Self> {
        let Self { x, y } = self;
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)].into_iter().map(Self::from)
    }
}
