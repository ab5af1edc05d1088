//! Shortest ways over the known terrain.

use rules::{Exits, Grid, MapView, Pos, Search, Visit};

/// The tiles that are known to be walkable.
pub struct Ground {
    open: Grid<bool>,
    cuts_corners: bool,
}

impl Ground {
    /// The ground of a map.
    pub fn new(map: &MapView) -> Self {
        let walkable = |pos| map.terrain(pos).is_some_and(|it| it.walkable);
        Self {
            open: Grid::from_fn(map.width(), map.height(), walkable),
            cuts_corners: map.cuts_corners(),
        }
    }

    /// Whether a tile is known to be walkable.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.open.has(pos)
    }

    /// Whether a step or a strike gets from one tile to the other.
    pub fn joins(&self, from: Pos, to: Pos) -> bool {
        from.steps_to(to) == 1 && self.exits(from).join(from, to)
    }

    /// The steps that can be taken from a tile.
    pub fn exits(&self, from: Pos) -> Exits {
        let exits = Exits::new(from, |pos| self.is_open(pos));
        if self.cuts_corners { exits } else { exits.round_corners() }
    }

    /// The ways from a tile. One may end on a tile that is not `passable`, but never crosses it.
    pub fn paths(&self, start: Pos, passable: impl Fn(Pos) -> bool) -> Search {
        let visit = |pos, _| if passable(pos) { Visit::Cross } else { Visit::EndHere };
        Search::new(&self.open, [start], |from| self.exits(from), visit)
    }
}
