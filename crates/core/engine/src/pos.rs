//! Tiles and directions. x grows to the right and y downward.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A tile, or the offset between two tiles.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    /// Column, from the left.
    pub x: i32,
    /// Row, from the top.
    pub y: i32,
}

impl Pos {
    /// The tile in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        let square = |a: i32, b: i32| i64::from(a.abs_diff(b).min(1 << 30)).pow(2);
        square(self.x, other.x) + square(self.y, other.y)
    }

    /// The number of steps to `other` where nothing is in the way.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Whether `other` is inside the disc of this radius. Radius 1 is a 3×3 square.
    #[inline]
    pub fn within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= i64::from(radius) * (i64::from(radius) + 1)
    }

    /// Every tile of the disc of this radius, row by row.
    pub fn disc(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius)
            .flat_map(move |y| (-radius..=radius).map(move |x| self + Self::new(x, y)))
            .filter(move |&tile| self.within(radius, tile))
    }

    /// The eight surrounding tiles, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |direction| self + direction)
    }

    /// The four tiles that share a side with this one, in the order of [`Direction::ALL`].
    #[inline]
    pub fn sides(self) -> impl Iterator<Item = Self> {
        [0, 1, 2, 3].map(|way| self + Direction::ALL[way]).into_iter()
    }
}

impl From<(i32, i32)> for Pos {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl Add for Pos {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Add<Direction> for Pos {
    type Output = Self;
    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.offset()
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = ();
    fn from_str(text: &str) -> Result<Self, ()> {
        let (x, y) = text.split_once(',').ok_or(())?;
        // Sixteen bits leave room for any arithmetic on a typed tile.
        let number = |part: &str| part.trim().parse::<i16>().map(i32::from).map_err(|_| ());
        Ok(Self::new(number(x)?, number(y)?))
    }
}

/// One of the eight ways to step or aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
    /// Up and right.
    NorthEast,
    /// Down and right.
    SouthEast,
    /// Down and left.
    SouthWest,
    /// Up and left.
    NorthWest,
}

impl Direction {
    /// All eight, the four straight ones first.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];
    const OFFSETS: [(i32, i32); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    const WORDS: [&str; 8] = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];

    /// The change of position that one step makes.
    #[inline]
    pub fn offset(self) -> Pos {
        Self::OFFSETS[self as usize].into()
    }

    /// The direction nearest in angle to the line between two tiles; none if they are the same.
    pub fn towards(from: Pos, to: Pos) -> Option<Self> {
        let (dx, dy) =
            (i128::from(to.x) - i128::from(from.x), i128::from(to.y) - i128::from(from.y));
        // An axis is dropped below tan 22.5° = √2 − 1, that is when (minor + major)² < 2·major².
        let keep = |minor: i128, major: i128| {
            let negligible = (minor.abs() + major.abs()).pow(2) < 2 * major.pow(2);
            if negligible { 0 } else { minor.signum() as i32 }
        };
        let offset = Pos::new(keep(dx, dy), keep(dy, dx));
        Self::ALL.into_iter().find(|direction| direction.offset() == offset)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Self::WORDS[*self as usize])
    }
}

impl FromStr for Direction {
    type Err = ();
    fn from_str(text: &str) -> Result<Self, ()> {
        Self::WORDS.iter().position(|&word| word == text).map(|index| Self::ALL[index]).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn radius_one_is_three_by_three_and_two_drops_the_corners() {
        assert_eq!(Pos::default().disc(1).count(), 9);
        assert_eq!(Pos::default().disc(2).count(), 21);
    }

    #[test]
    fn a_click_picks_the_nearest_direction() {
        let aim = |x, y| Direction::towards(Pos::default(), Pos::new(x, y));
        assert_eq!(aim(5, 2), Some(Direction::East));
        assert_eq!(aim(5, 3), Some(Direction::SouthEast));
        assert_eq!(aim(-1, -3), Some(Direction::North));
        assert_eq!(aim(0, 0), None);
    }
}
