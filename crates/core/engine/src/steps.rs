//! The rule for a step: it goes to an open neighbour, and a diagonal one does not squeeze between
//! two tiles that are not open. A strike reaches the same tiles.

use std::ops::BitAnd;

use crate::{Direction, Pos};

/// The directions in which steps lead from a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exits(u8);

impl Exits {
    /// North, east, south and west.
    pub const STRAIGHT: Self = Self(0x0f);

    /// The steps that the rule allows from a tile, given which tiles are open.
    #[inline]
    pub fn new(from: Pos, open: impl Fn(Pos) -> bool) -> Self {
        let Self(bits) = Self::from_fn(|way| open(from + way));
        // In `Direction::ALL`, the nth diagonal lies between the nth straight way and the next.
        let straight = bits & Self::STRAIGHT.0;
        let flanked = straight | straight >> 1 | straight << 3;
        Self(bits & (Self::STRAIGHT.0 | flanked << 4))
    }

    /// The same without each diagonal step that passes a closed tile.
    #[inline]
    #[must_use]
    pub fn round_corners(self) -> Self {
        let straight = self.0 & Self::STRAIGHT.0;
        let flanked = straight & (straight >> 1 | straight << 3);
        Self(self.0 & (Self::STRAIGHT.0 | flanked << 4))
    }

    /// The directions that are `wanted`, whatever the rule says of them.
    #[inline]
    pub fn from_fn(wanted: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.iter().fold(0, |bits, &way| bits | u8::from(wanted(way)) << way as u8))
    }

    /// Whether one of them leads from one tile to the other.
    #[inline]
    pub fn join(self, from: Pos, to: Pos) -> bool {
        self.tiles(from).any(|tile| tile == to)
    }

    /// The tiles that they lead to, in the order of [`Direction::ALL`].
    #[inline]
    pub fn tiles(self, from: Pos) -> impl Iterator<Item = Pos> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let way = (bits != 0).then_some(bits.trailing_zeros() as usize & 7)?;
            bits &= bits - 1;
            Some(from + Direction::ALL[way])
        })
    }
}

impl BitAnd for Exits {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Whether a step or a strike gets from one tile to the other, given which tiles are open.
pub fn can_step(from: Pos, to: Pos, open: impl Fn(Pos) -> bool) -> bool {
    from.steps_to(to) == 1 && Exits::new(from, open).join(from, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_needs_an_open_tile_and_a_diagonal_one_an_open_flank() {
        let from = Pos::new(0, 0);
        for layout in 0..=u8::MAX {
            let open =
                |pos| from.neighbours().zip(0..).any(|(it, n)| it == pos && layout >> n & 1 == 1);
            for to in from.neighbours() {
                let flanks = [Pos::new(0, to.y), Pos::new(to.x, 0)];
                let expected = open(to) && flanks.into_iter().any(open);
                assert_eq!(can_step(from, to, open), expected, "{layout:08b} to {to}");
            }
        }
    }

    #[test]
    fn a_step_goes_only_to_a_neighbour() {
        let from = Pos::new(0, 0);
        assert!(!can_step(from, from, |_| true));
        assert!(!can_step(from, Pos::new(2, 0), |_| true));
    }
}
