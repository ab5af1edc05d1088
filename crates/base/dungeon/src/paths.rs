//! Distance maps, shared by everyone who walks to the same tile.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Exits, Grid, Search, StepCounts, Visit};

use crate::map::Geometry;
use crate::occupancy::Occupancy;

/// The cache is emptied when it holds this many tiles, at two bytes each.
const CACHED_TILES: usize = 2 << 20;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Cache>().add_stage(Restored::PATHS, forget);
}

pub(crate) fn forget(world: &mut World, _: &mut Restored) {
    world.insert_resource(Cache::default());
}

/// The number of steps between one tile, the goal, and every other.
pub struct Distances {
    goal: Pos,
    steps: StepCounts,
    exits: Arc<Grid<Exits>>,
}

impl Distances {
    /// The steps between the goal and a tile; none if there is no way.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<i32> {
        self.steps.to(pos)
    }

    /// The best empty tile to step to from `from`, with the steps that are then left. Among equally
    /// short ways it takes the one that points most nearly at the goal.
    pub fn best_step(&self, world: &World, from: Pos) -> Option<(Pos, i32)> {
        self.best_of(from, self.free_exits(world, from))
    }

    /// The steps from a tile that lead onto empty ones.
    pub fn free_exits(&self, world: &World, from: Pos) -> Exits {
        let occupied = &world.resource::<Occupancy>().0;
        let exits = self.exits.get(from).copied().unwrap_or_default();
        exits & Exits::from_fn(|way| matches!(occupied.get(from + way), Some(None)))
    }

    /// [`Self::best_step`] among some steps.
    #[inline]
    pub fn best_of(&self, from: Pos, exits: Exits) -> Option<(Pos, i32)> {
        let mut best: Option<(Pos, i32)> = None;
        for (tile, steps) in exits.tiles(from).filter_map(|tile| Some((tile, self.to(tile)?))) {
            let aim = |tile: Pos| tile.distance_squared(self.goal);
            if best.is_none_or(|(other, least)| {
                steps < least || steps == least && aim(tile) < aim(other)
            }) {
                best = Some((tile, steps));
            }
        }
        best
    }

    fn search(world: &World, goal: Pos, visit: impl FnMut(Pos, i32) -> Visit) -> Self {
        let geometry = world.resource::<Geometry>();
        let search = Search::new(&geometry.exits, [goal], |from| geometry.exits(from), visit);
        Self { goal, steps: search.into_counts(), exits: geometry.exits.clone() }
    }

    fn around(world: &World, goal: Pos, blocked: impl Fn(Pos) -> bool) -> Self {
        Self::search(world, goal, |pos, _| if blocked(pos) { Visit::Avoid } else { Visit::Cross })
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
    cache.entry(goal).or_insert(Arc::new(Distances::around(world, goal, |_| false))).clone()
}

/// [`distances`], but only as far as one step from `from` needs them.
pub fn distances_as_far_as(world: &World, goal: Pos, from: Pos) -> Distances {
    let mut passed = false;
    Distances::search(world, goal, |pos, _| match std::mem::replace(&mut passed, pos == from) {
        true => Visit::Stop,
        false => Visit::Cross,
    })
}

/// Distances over empty tiles, as the units stand now.
pub fn distances_around_units(world: &World, goal: Pos) -> Distances {
    let occupied = &world.resource::<Occupancy>().0;
    Distances::around(world, goal, |pos| !matches!(occupied.get(pos), Some(None)))
}

/// Distances over the tiles that are not `shunned`, which is a grid of this floor's size.
pub fn distances_around(world: &World, goal: Pos, shunned: &Grid<bool>) -> Distances {
    Distances::around(world, goal, |pos| shunned.get(pos) != Some(&false))
}
