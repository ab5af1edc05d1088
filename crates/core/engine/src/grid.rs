//! Tiles, directions and rectangular storage. x grows to the right and y downward.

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
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        let square = |a: i32, b: i32| i64::from(a.abs_diff(b).min(1 << 30)).pow(2);
        square(self.x, other.x) + square(self.y, other.y)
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
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |direction| self + direction)
    }
}

impl From<(i32, i32)> for Pos {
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

/// A value for each tile of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { width: 0, height: 0, cells: Vec::new() }
    }
}

impl<T> Grid<T> {
    /// A grid whose cells are computed row by row.
    pub fn from_fn(width: i32, height: i32, mut cell: impl FnMut(Pos) -> T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let mut cells = Vec::with_capacity((width * height) as usize);
        (0..height).for_each(|y| cells.extend((0..width).map(|x| cell(Pos::new(x, y)))));
        Self { width, height, cells }
    }

    /// A grid with the same value everywhere.
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, cells: vec![value; (width * height) as usize] }
    }

    /// A grid from rows of characters; none if the rows differ in length or `cell` refuses one.
    pub fn from_rows(rows: &[String], cell: impl FnMut(char) -> Option<T>) -> Option<Self> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        rows.iter().all(|row| row.chars().count() == width).then_some(())?;
        let cells = rows.iter().flat_map(|row| row.chars()).map(cell).collect::<Option<_>>()?;
        Some(Self { width: width as i32, height: rows.len() as i32, cells })
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The cell at a tile; none outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.index(pos).map(|index| &self.cells[index])
    }

    /// Replaces a cell. Outside the grid it does nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        if let Some(index) = self.index(pos) {
            self.cells[index] = value;
        }
    }

    /// Every tile, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        rectangle(self.width, self.height)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, row by row, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }

    /// The cells that are at most `reach` tiles from `centre` along each axis, row by row.
    pub fn around(&self, centre: Pos, reach: i32) -> impl Iterator<Item = (Pos, &T)> {
        let span =
            |at: i32, size: i32| (at - reach).clamp(0, size)..(at + reach + 1).clamp(0, size);
        let columns = span(centre.x, self.width);
        span(centre.y, self.height).flat_map(move |y| {
            let row = &self.cells[(y * self.width + columns.start) as usize..];
            columns.clone().zip(row).map(move |(x, cell)| (Pos::new(x, y), cell))
        })
    }

    /// A grid of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// A tile's place in [`Self::cells`]; none outside the grid.
    #[inline]
    pub fn index(&self, pos: Pos) -> Option<usize> {
        let inside = (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y);
        inside.then(|| (pos.y * self.width + pos.x) as usize)
    }
}

impl Grid<bool> {
    /// Whether the tile is inside the grid and set.
    #[inline]
    pub fn has(&self, pos: Pos) -> bool {
        self.get(pos) == Some(&true)
    }
}

fn rectangle(width: i32, height: i32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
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
