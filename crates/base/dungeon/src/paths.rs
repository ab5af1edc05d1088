//! Distance maps, shared by everyone who walks to the same tile.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use engine::Grid;
use engine::prelude::*;
use engine::snapshot::Restored;

use crate::map::{Geometry, ways};
use crate::occupancy::Occupancy;

/// The cache is emptied when it holds this many tiles, at two bytes each.
const CACHED_TILES: usize = 2 << 20;
const UNREACHED: u16 = u16::MAX;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Cache>().add_stage(Restored::PATHS, forget);
}

pub(crate) fn forget(world: &mut World, _: &mut Restored) {
    world.insert_resource(Cache::default());
}

/// The number of steps between one tile, the goal, and every other.
pub struct Distances {
    goal: Pos,
    steps: Grid<u16>,
    exits: Arc<Grid<u8>>,
}

impl Distances {
    /// The steps between the goal and a tile; none if there is no way.
    pub fn to(&self, pos: Pos) -> Option<i32> {
        self.steps.get(pos).filter(|&&steps| steps != UNREACHED).map(|&steps| steps.into())
    }

    /// The best empty tile to step to from `from`, with the steps that are then left. Among equally
    /// short ways it takes the one that points most nearly at the goal.
    pub fn best_step(&self, world: &World, from: Pos) -> Option<(Pos, i32)> {
        let occupied = world.resource::<Occupancy>().0.cells();
        let (here, width) = (self.steps.index(from)?, self.steps.width());
        let open = |way: usize| {
            let offset = Direction::ALL[way].offset();
            let place = here.wrapping_add_signed((offset.y * width + offset.x) as isize);
            let steps = self.steps.cells()[place];
            (steps != UNREACHED && occupied[place].is_none()).then(|| (from + offset, steps.into()))
        };
        let steps = ways(self.exits.cells()[here]).filter_map(open);
        steps.min_by_key(|&(tile, steps)| (steps, tile.distance_squared(self.goal)))
    }

    /// Works on places in the grid, not tiles: this is the hottest loop of a turn.
    /// It stops once the tile `until` and its neighbours have their distances.
    fn flood(
        geometry: &Geometry,
        goal: Pos,
        until: Option<Pos>,
        passable: impl Fn(usize) -> bool,
    ) -> Self {
        let (exits, width) = (&geometry.exits, geometry.exits.width());
        let strides = Direction::ALL.map(|way| (way.offset().y * width + way.offset().x) as isize);
        let mut steps = Grid::filled(width, exits.height(), UNREACHED);
        steps.set(goal, 0);
        let cells = steps.cells_mut();
        // Each tile is queued once. Writing first and counting after saves a branch that is hard to
        // predict, and needs one spare place.
        let mut queue = vec![0_u32; cells.len() + 1];
        let (mut done, mut queued) = (0, 0);
        if let Some(start) = exits.index(goal) {
            (queue[0], queued) = (start as u32, 1);
        }
        let last = until.and_then(|tile| exits.index(tile));
        while done < queued {
            let here = queue[done] as usize;
            let distance = cells[here] + 1;
            for next in ways(exits.cells()[here]).map(|way| here.wrapping_add_signed(strides[way]))
            {
                let new = (cells[next] == UNREACHED) & passable(next);
                cells[next] = if new { distance } else { cells[next] };
                queue[queued] = next as u32;
                queued += usize::from(new);
            }
            done = if Some(here) == last { queued } else { done + 1 };
        }
        Self { goal, steps, exits: exits.clone() }
    }
}

#[derive(Resource, Default)]
struct Cache(Mutex<BTreeMap<Pos, Arc<Distances>>>);

/// Distances over the terrain alone.
pub fn distances(world: &World, goal: Pos) -> Arc<Distances> {
    let mut cache = world.resource::<Cache>().0.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = cache.get(&goal) {
        return known.clone();
    }
    let geometry = world.resource::<Geometry>();
    let tiles = (geometry.walkable.width() * geometry.walkable.height()) as usize;
    if cache.len() * tiles > CACHED_TILES {
        cache.clear();
    }
    cache.entry(goal).or_insert(Arc::new(Distances::flood(geometry, goal, None, |_| true))).clone()
}

/// [`distances`], but only as far as one step from `from` needs them.
pub fn distances_as_far_as(world: &World, goal: Pos, from: Pos) -> Distances {
    Distances::flood(world.resource(), goal, Some(from), |_| true)
}

/// Distances over empty tiles, as the units stand now.
pub fn distances_around_units(world: &World, goal: Pos) -> Distances {
    let occupied = &world.resource::<Occupancy>().0;
    Distances::flood(world.resource(), goal, None, |place| occupied.cells()[place].is_none())
}

/// Distances over the tiles that are not `shunned`, which is a grid of this floor's size.
pub fn distances_around(world: &World, goal: Pos, shunned: &Grid<bool>) -> Distances {
    Distances::flood(world.resource(), goal, None, |at| shunned.cells().get(at) == Some(&false))
}
