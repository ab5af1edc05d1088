//! What the layouts paint on, and what makes any painting a sound floor.

use std::collections::BTreeMap;

use dungeon::{Blueprint, Terrain};
use engine::prelude::*;
use engine::{Dice, Exits, Grid, Search, Visit};

pub(super) const WIDTH: i32 = 47;
pub(super) const HEIGHT: i32 = 31;
/// The rooms lie in a grid, far enough apart for a set piece to take the place of one.
pub(super) const COLUMNS: usize = 4;
const ROWS: usize = 3;

/// The role of a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    Wall,
    Floor,
    Ground,
    Second,
    Obstacle,
}

impl Paint {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Obstacle)
    }
}

pub(super) struct Canvas {
    pub cells: Grid<Paint>,
    /// The middle of each room, row by row.
    pub centres: Vec<Pos>,
}

impl Canvas {
    /// One that is all one paint, with centres that stray this far from their grid.
    pub fn new(paint: Paint, stray: i32, dice: &mut Dice) -> Self {
        let mut centres = Vec::new();
        for place in 0..COLUMNS * ROWS {
            let exact =
                Pos::new(6 + (place % COLUMNS) as i32 * 34 / 3, 5 + (place / COLUMNS) as i32 * 10);
            centres.push(exact + Pos::new(dice.roll(-stray..=stray), dice.roll(-stray..=stray)));
        }
        Self { cells: Grid::filled(WIDTH, HEIGHT, paint), centres }
    }

    pub fn at(&self, tile: Pos) -> Paint {
        self.cells.get(tile).copied().unwrap_or(Paint::Wall)
    }

    /// Paints those of some tiles whose paint it may go `over`.
    pub fn coat(
        &mut self,
        tiles: impl IntoIterator<Item = Pos>,
        paint: Paint,
        over: impl Fn(Paint) -> bool,
    ) {
        for tile in tiles {
            if over(self.at(tile)) {
                self.cells.set(tile, paint);
            }
        }
    }

    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Pos>, paint: Paint) {
        self.coat(tiles, paint, |_| true);
    }

    /// Opens what is solid among some tiles.
    pub fn dig(&mut self, tiles: impl IntoIterator<Item = Pos>, paint: Paint) {
        self.coat(tiles, paint, |it| !it.is_open());
    }

    /// Pairs of neighbouring centres that join them all, and up to some more.
    pub fn links(&self, loops: usize, dice: &mut Dice) -> Vec<(Pos, Pos)> {
        let count = self.centres.len();
        let across = (0..count).filter(|it| (it + 1) % COLUMNS > 0).map(|it| (it, it + 1));
        let mut pairs = Vec::from_iter(across.chain((COLUMNS..count).map(|it| (it - COLUMNS, it))));
        dice.shuffle(&mut pairs);
        let (mut parts, mut spare) = (Vec::from_iter(0..count), loops);
        pairs.retain(|&(a, b)| {
            let (kept, merged) = (parts[a], parts[b]);
            parts.iter_mut().filter(|it| **it == merged).for_each(|it| *it = kept);
            kept != merged || spare.checked_sub(1).inspect(|&left| spare = left).is_some()
        });
        pairs.into_iter().map(|(a, b)| (self.centres[a], self.centres[b])).collect()
    }

    /// Walls it in, joins every room to the first, and fills whatever is still cut off.
    pub fn finish(mut self, terrain: impl Fn(Paint) -> Id<Terrain>) -> Blueprint {
        let rim = (0..WIDTH).flat_map(|x| [0, HEIGHT - 1].map(|y| Pos::new(x, y)));
        let sides = (0..HEIGHT).flat_map(|y| [0, WIDTH - 1].map(|x| Pos::new(x, y)));
        self.coat(rim.chain(sides), Paint::Wall, Paint::is_open);
        let centres = self.centres.clone();
        self.dig(centres.iter().copied(), Paint::Floor);
        let mut reached = self.reach();
        for (place, &centre) in centres.iter().enumerate() {
            if reached.steps(centre).is_none() {
                let before = centres[place - if place % COLUMNS == 0 { COLUMNS } else { 1 }];
                self.dig(elbow(centre, before), Paint::Floor);
                reached = self.reach();
            }
        }
        self.coat(
            self.cells.positions().filter(|&it| reached.steps(it).is_none()),
            Paint::Obstacle,
            Paint::is_open,
        );
        let room =
            |&centre: &Pos| Vec::from_iter(rect(centre, 3, 2).filter(|&it| self.at(it).is_open()));
        let rooms = centres.iter().map(room).collect();
        Blueprint { terrain: self.cells.map(|&it| terrain(it)), rooms, marks: BTreeMap::new() }
    }

    /// By straight steps, which set pieces need.
    fn reach(&self) -> Search {
        let visit = |tile, _| if self.at(tile).is_open() { Visit::Cross } else { Visit::Avoid };
        Search::new(&self.cells, [self.centres[0]], |_| Exits::STRAIGHT, visit)
    }
}

/// The tiles within so many columns and rows of a centre.
pub(super) fn rect(centre: Pos, across: i32, down: i32) -> impl Iterator<Item = Pos> {
    (-down..=down).flat_map(move |y| (-across..=across).map(move |x| centre + Pos::new(x, y)))
}

/// A way along a row and then along a column.
pub(super) fn elbow(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let row = (from.x.min(to.x)..=from.x.max(to.x)).map(move |x| Pos::new(x, from.y));
    row.chain((from.y.min(to.y)..=from.y.max(to.y)).map(move |y| Pos::new(to.x, y)))
}

/// A way of straight steps that wanders as it goes.
pub(super) fn trail(from: Pos, to: Pos, dice: &mut Dice) -> Vec<Pos> {
    let mut way = vec![from];
    let mut tile = from;
    while tile != to {
        let left = to - tile;
        let is_across = dice.roll(1..=left.x.abs() + left.y.abs()) <= left.x.abs();
        let onward =
            if is_across { Pos::new(left.x.signum(), 0) } else { Pos::new(0, left.y.signum()) };
        let aside = tile + Pos::new(onward.y, onward.x);
        let strays = dice.roll(1..=4) == 1
            && (2..WIDTH - 2).contains(&aside.x)
            && (2..HEIGHT - 2).contains(&aside.y);
        way.extend(strays.then_some(aside));
        tile = if strays { aside } else { tile } + onward;
        way.push(tile);
    }
    way
}

/// A way made two tiles wide.
pub(super) fn widened(way: impl IntoIterator<Item = Pos>) -> impl Iterator<Item = Pos> {
    way.into_iter()
        .flat_map(|tile| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| tile + Pos::new(x, y)))
}

/// A ragged patch: some discs of a radius, each near a centre.
pub(super) fn blot(centre: Pos, radius: i32, dice: &mut Dice) -> Vec<Pos> {
    let mut near = || centre + Pos::new(dice.roll(-2..=2), dice.roll(-1..=1));
    [centre, near(), near()].into_iter().flat_map(|it| it.disc(radius)).collect()
}

/// Any tile but those near the edge.
pub(super) fn anywhere(dice: &mut Dice) -> Pos {
    Pos::new(dice.roll(2..=WIDTH - 3), dice.roll(2..=HEIGHT - 3))
}
