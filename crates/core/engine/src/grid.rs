//! Rectangular storage.

use crate::Pos;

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

    /// The cell at a tile, to change; none outside the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.index(pos).map(|index| &mut self.cells[index])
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

    /// The tiles that are set, row by row.
    pub fn tiles(&self) -> Vec<Pos> {
        let mut tiles = Vec::with_capacity(self.cells.iter().filter(|&&set| set).count());
        self.for_each_tile(|tile| tiles.push(tile));
        tiles
    }

    /// Visits the tiles that are set, row by row.
    #[inline]
    pub fn for_each_tile(&self, mut visit: impl FnMut(Pos)) {
        for (y, row) in (0..).zip(self.rows()) {
            (0..).zip(row).filter(|(_, set)| **set).for_each(|(x, _)| visit(Pos::new(x, y)));
        }
    }

    /// The tiles that are set and have eight neighbours that are set.
    pub fn interior(&self) -> Self {
        let mut inner = self.map(|_| false);
        let width = self.width as usize;
        for y in 1..(self.height as usize).saturating_sub(1) {
            let row = |y: usize| self.cells[y * width..][..width].windows(3);
            let full = |three: &[bool]| three[0] & three[1] & three[2];
            let squares = row(y - 1).zip(row(y)).zip(row(y + 1));
            for (cell, ((above, level), below)) in
                inner.cells.iter_mut().skip(y * width + 1).zip(squares)
            {
                *cell = full(above) & full(level) & full(below);
            }
        }
        inner
    }
}

fn rectangle(width: i32, height: i32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interior_is_what_has_set_tiles_all_round() {
        let rows = ["xxxxx", "xxxxx", "xxxx.", "xxxxx"].map(String::from);
        let grid = Grid::from_rows(&rows, |letter| Some(letter == 'x')).expect("a rectangle");
        assert_eq!(grid.interior().tiles(), [(1, 1), (2, 1), (1, 2), (2, 2)].map(Pos::from));
    }
}
