//! The known floor in a form that is quick to search, and searches that stop at their goal.

use rules::{MapView, Pos};
use traps::Tells;

use crate::situation::Situation;

/// The straight steps first, so that a way bends only where it must.
const STEPS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

#[derive(Clone, Copy, Default, PartialEq)]
enum Ground {
    #[default]
    Wall,
    Unknown,
    Open,
    /// It can be crossed, and hurts or may be trapped.
    Harmful,
    /// Stairs that a step would take.
    Stairs,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    ground: Ground,
    trodden: bool,
    /// The turn of the last survey that saw it.
    glimpsed: u32,
}

#[derive(Default)]
pub struct KnownMap {
    size: (i32, i32),
    cells: Vec<Cell>,
    known: usize,
    surveyed: Option<(u64, bool)>,
    /// Whether harmful ground is crossed, because keeping off it has led nowhere.
    pub reckless: bool,
    /// The way on, sealed or not.
    pub exit: Option<Pos>,
    /// The landmarks that are not stairs.
    pub landmarks: Vec<Pos>,
}

impl KnownMap {
    pub fn new(map: &MapView) -> Self {
        let cells = map.positions().map(|_| Cell::default()).collect();
        Self { size: (map.width(), map.height()), cells, ..Self::default() }
    }

    pub fn fits(&self, map: &MapView) -> bool {
        self.size == (map.width(), map.height())
    }

    /// Reads the map again, unless it has in this turn. Call it before any search.
    pub fn survey(&mut self, now: &Situation) {
        let (map, moment) = (&now.seen.map, (now.seen.turn, now.is_sealed()));
        if self.surveyed.replace(moment) == Some(moment) {
            return;
        }
        self.known = 0;
        self.landmarks.clear();
        let rows = self.cells.chunks_mut(self.size.0.max(1) as usize);
        for (y, row) in (0..).zip(rows) {
            for (x, cell) in (0..).zip(row) {
                let pos = Pos::new(x, y);
                let Some(terrain) = map.terrain(pos) else {
                    cell.ground = Ground::Unknown;
                    continue;
                };
                self.known += 1;
                if !terrain.walkable {
                    cell.ground = Ground::Wall;
                    continue;
                }
                let taken = terrain.leads != 0 && !terrain.sealed;
                cell.ground = match (taken, (terrain.danger > 0 || terrain.trap) && !self.reckless)
                {
                    (true, _) => Ground::Stairs,
                    (false, true) => Ground::Harmful,
                    (false, false) => Ground::Open,
                };
                if map.is_visible(pos) {
                    cell.glimpsed = now.seen.turn as u32;
                }
                if terrain.leads > 0 {
                    self.exit = Some(pos);
                } else if terrain.feature && terrain.leads == 0 {
                    self.landmarks.push(pos);
                }
            }
        }
        for tell in map.list::<Tells>().iter().filter(|tell| tell.trap && !self.reckless) {
            let cell = index(self.size, tell.pos).map(|index| &mut self.cells[index]);
            if let Some(cell) = cell.filter(|cell| cell.ground == Ground::Open) {
                cell.ground = Ground::Harmful;
            }
        }
    }

    /// How many tiles the last survey knew.
    pub fn known(&self) -> usize {
        self.known
    }

    pub fn tread(&mut self, pos: Pos) {
        if let Some(index) = index(self.size, pos) {
            self.cells[index].trodden = true;
        }
    }

    pub fn is_trodden(&self, pos: Pos) -> bool {
        self.cell(pos).trodden
    }

    pub fn glimpsed(&self, pos: Pos) -> u32 {
        self.cell(pos).glimpsed
    }

    /// Whether a step onto this tile would be only a step, if nobody stands there.
    pub fn is_plain(&self, pos: Pos) -> bool {
        self.cell(pos).ground == Ground::Open
    }

    /// [`Self::is_plain`], or harmful.
    pub fn is_passable(&self, pos: Pos) -> bool {
        matches!(self.cell(pos).ground, Ground::Open | Ground::Harmful)
    }

    /// Whether standing on this tile would show more of the floor.
    pub fn is_frontier(&self, pos: Pos) -> bool {
        let unknown = |&(x, y): &(i32, i32)| {
            self.cell(Pos::new(pos.x + x, pos.y + y)).ground == Ground::Unknown
        };
        STEPS[..4].iter().any(unknown) && self.is_plain(pos) && !self.is_trodden(pos)
    }

    /// Whether a step or a strike gets from one tile to the other.
    pub fn joins(&self, from: Pos, to: Pos) -> bool {
        let open =
            |x, y| !matches!(self.cell(Pos::new(x, y)).ground, Ground::Wall | Ground::Unknown);
        distance(from, to) == 1 && open(to.x, to.y) && (open(from.x, to.y) || open(to.x, from.y))
    }

    /// The tiles that are one step away.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let beside = move |&(x, y): &(i32, i32)| Pos::new(from.x + x, from.y + y);
        STEPS.iter().map(beside).filter(move |&to| self.joins(from, to))
    }

    fn cell(&self, pos: Pos) -> Cell {
        index(self.size, pos).map_or_else(Cell::default, |index| self.cells[index])
    }
}

fn index((width, height): (i32, i32), pos: Pos) -> Option<usize> {
    let inside = (0..width).contains(&pos.x) && (0..height).contains(&pos.y);
    inside.then(|| (pos.y * width + pos.x) as usize)
}

/// The steps between two tiles where nothing is in the way.
pub fn distance(from: Pos, to: Pos) -> i32 {
    (from.x - to.x).abs().max((from.y - to.y).abs())
}

/// What a search does with a tile that it has reached.
pub enum Visit {
    Cross,
    Skip,
    Stop,
}

/// A search outward from some tiles, nearest first.
#[derive(Default)]
pub struct Flood {
    size: (i32, i32),
    /// For each tile, one more than its place in `order`; 0 if it was not reached.
    places: Vec<u32>,
    /// Each tile reached, with its steps and the place of the tile before it.
    order: Vec<(Pos, i32, usize)>,
}

impl Flood {
    /// Searches until `visit` stops it, and gives that tile. The starts are not visited.
    pub fn spread(
        &mut self,
        known_map: &KnownMap,
        starts: impl IntoIterator<Item = Pos>,
        mut visit: impl FnMut(Pos, i32) -> Visit,
    ) -> Option<Pos> {
        self.size = known_map.size;
        self.places.clear();
        self.places.resize(known_map.cells.len(), 0);
        self.order.clear();
        starts.into_iter().for_each(|start| self.reach(start, 0, 0));
        let mut next = 0;
        while let Some(&(from, steps, _)) = self.order.get(next) {
            match if steps == 0 { Visit::Cross } else { visit(from, steps) } {
                Visit::Stop => return Some(from),
                Visit::Skip => {}
                Visit::Cross => {
                    for (x, y) in STEPS {
                        let to = Pos::new(from.x + x, from.y + y);
                        if self.place(to).is_none() && known_map.joins(from, to) {
                            self.reach(to, steps + 1, next);
                        }
                    }
                }
            }
            next += 1;
        }
        None
    }

    /// None for a tile that was not reached.
    pub fn steps(&self, to: Pos) -> Option<i32> {
        self.place(to).map(|place| self.order[place].1)
    }

    /// The way to a tile, backwards and without the start.
    pub fn way_back(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let places = std::iter::successors(self.place(from), |&place| Some(self.order[place].2));
        places.map(|place| self.order[place]).take_while(|it| it.1 > 0).map(|it| it.0)
    }

    pub fn first_step(&self, to: Pos) -> Option<Pos> {
        self.way_back(to).last()
    }

    fn place(&self, pos: Pos) -> Option<usize> {
        (self.places[index(self.size, pos)?] as usize).checked_sub(1)
    }

    fn reach(&mut self, pos: Pos, steps: i32, before: usize) {
        if let Some(index) = index(self.size, pos) {
            self.order.push((pos, steps, before));
            self.places[index] = self.order.len() as u32;
        }
    }
}
