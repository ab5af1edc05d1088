//! Shortest ways over the known terrain.

use rules::{Direction, MapView, Pos};

/// A value for each tile of a floor.
#[derive(Default)]
pub struct Tiles<T> {
    width: i32,
    cells: Vec<T>,
}

impl<T: Copy + Default> Tiles<T> {
    /// Works the value out for each tile.
    pub fn new(map: &MapView, value: impl FnMut(Pos) -> T) -> Self {
        Self { width: map.width(), cells: map.positions().map(value).collect() }
    }

    /// The default value outside the floor.
    pub fn get(&self, pos: Pos) -> T {
        self.index(pos).map(|index| self.cells[index]).unwrap_or_default()
    }

    /// Outside the floor it does nothing.
    pub fn set(&mut self, pos: Pos, value: T) {
        if let Some(index) = self.index(pos) {
            self.cells[index] = value;
        }
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let index = usize::try_from(pos.y * self.width + pos.x).ok()?;
        ((0..self.width).contains(&pos.x) && index < self.cells.len()).then_some(index)
    }
}

/// The tiles that are known to be walkable.
pub struct Ground(Tiles<bool>);

impl Ground {
    /// The ground of a map.
    pub fn new(map: &MapView) -> Self {
        Self(Tiles::new(map, |pos| map.terrain(pos).is_some_and(|it| it.walkable)))
    }

    /// Whether a tile is known to be walkable.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.0.get(pos)
    }

    /// Whether a step or a strike gets from one tile to the other.
    pub fn joins(&self, from: Pos, to: Pos) -> bool {
        let open = |x, y| self.0.get(Pos::new(x, y));
        let beside = from != to && (from.x - to.x).abs() <= 1 && (from.y - to.y).abs() <= 1;
        beside && self.0.get(to) && (open(from.x, to.y) || open(to.x, from.y))
    }

    /// The tiles that are one step away.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = Pos> {
        from.neighbours().filter(move |&to| self.joins(from, to))
    }

    /// The ways from a tile. One may end on a tile that is not `passable`, but never crosses it.
    pub fn paths(&self, start: Pos, passable: impl Fn(Pos) -> bool) -> Paths {
        let mut ways = Tiles { width: self.0.width, cells: vec![None; self.0.cells.len()] };
        ways.set(start, Some(Way { steps: 0, first: None }));
        let (mut order, mut next) = (vec![start], 0);
        while let Some(&from) = order.get(next) {
            next += 1;
            let Some(way) = ways.get(from).filter(|_| from == start || passable(from)) else {
                continue;
            };
            for direction in Direction::ALL {
                let to = from + direction;
                if ways.get(to).is_none() && self.joins(from, to) {
                    let first = way.first.or(Some(direction));
                    ways.set(to, Some(Way { steps: way.steps + 1, first }));
                    order.push(to);
                }
            }
        }
        Paths { ways, order }
    }
}

#[derive(Clone, Copy)]
struct Way {
    steps: i32,
    first: Option<Direction>,
}

/// The shortest ways from one tile to all the others.
pub struct Paths {
    ways: Tiles<Option<Way>>,
    order: Vec<Pos>,
}

impl Paths {
    /// None for a tile that cannot be reached.
    pub fn steps(&self, to: Pos) -> Option<i32> {
        self.ways.get(to).map(|way| way.steps)
    }

    /// None for the start itself, and for a tile that cannot be reached.
    pub fn first_step(&self, to: Pos) -> Option<Direction> {
        self.ways.get(to)?.first
    }

    /// The tiles that can be reached, nearest first, with the steps to each.
    pub fn nearest_first(&self) -> impl Iterator<Item = (Pos, i32)> {
        self.order.iter().filter_map(|&pos| Some((pos, self.steps(pos)?)))
    }
}
