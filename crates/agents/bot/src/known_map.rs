//! The known floor in a form that is quick to search.

use rules::{Exits, Grid, MapView, Pos, Search, Visit, can_step};
use traps::Tells;

use crate::situation::Situation;

#[derive(Clone, Copy, Default, PartialEq)]
enum Ground {
    #[default]
    Wall,
    Unknown,
    Open,
    /// It can be crossed, and hurts or may be trapped.
    Harmful,
    /// Stairs that a step would take, or a door that would shut behind it.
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
    cells: Grid<Cell>,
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
        let cells = Grid::filled(map.width(), map.height(), Cell::default());
        Self { cells, ..Self::default() }
    }

    pub fn fits(&self, map: &MapView) -> bool {
        (self.cells.width(), self.cells.height()) == (map.width(), map.height())
    }

    /// Reads the map again, unless it has in this turn. Call it before any search.
    pub fn survey(&mut self, now: &Situation) {
        let (map, moment) = (&now.seen.map, (now.seen.turn, now.is_sealed()));
        if self.surveyed.replace(moment) == Some(moment) {
            return;
        }
        self.known = 0;
        self.landmarks.clear();
        let rows = self.cells.cells_mut().chunks_mut(map.width().max(1) as usize);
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
        let door = now.seen.get::<lands::ArenaDoor>().and_then(|it| self.cells.get_mut(it.0));
        door.into_iter().for_each(|cell| cell.ground = Ground::Stairs);
        for tell in map.list::<Tells>().iter().filter(|tell| tell.trap && !self.reckless) {
            let cell = self.cells.get_mut(tell.pos);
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
        if let Some(cell) = self.cells.get_mut(pos) {
            cell.trodden = true;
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
        let unknown = |side| self.cell(side).ground == Ground::Unknown;
        pos.sides().any(unknown) && self.is_plain(pos) && !self.is_trodden(pos)
    }

    /// Whether a step or a strike gets from one tile to the other.
    pub fn joins(&self, from: Pos, to: Pos) -> bool {
        can_step(from, to, |pos| self.is_walkable(pos))
    }

    /// The steps that can be taken from a tile.
    pub fn exits(&self, from: Pos) -> Exits {
        Exits::new(from, |pos| self.is_walkable(pos))
    }

    /// Searches outward from some tiles until `visit` stops it.
    pub fn search(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        visit: impl FnMut(Pos, i32) -> Visit,
    ) -> Search {
        Search::new(&self.cells, starts, |from| self.exits(from), visit)
    }

    fn is_walkable(&self, pos: Pos) -> bool {
        !matches!(self.cell(pos).ground, Ground::Wall | Ground::Unknown)
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.cells.get(pos).copied().unwrap_or_default()
    }
}
