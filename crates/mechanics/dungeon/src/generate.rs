//! Making a floor: a layout, its stairs, then whatever the other mechanics put on it.

mod corridors;
mod rooms;
mod shapes;

use std::sync::Arc;

use content::Family;
use engine::prelude::*;
use engine::{Dice, Grid, Seed};

use crate::{Map, Terrain, TowerRules, distances, lay_floor};

pub(crate) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, rooms::Rooms>("Rooms", |it| Arc::new(it));
}

/// A way of drawing floors.
pub trait Layout: Send + Sync {
    /// Draws a floor whose walkable tiles are all connected.
    fn draw(&self, dice: &mut Dice) -> Blueprint;

    /// Finds faults in its settings.
    fn check(&self, content: &Content) -> Result<(), String>;
}

impl Family for dyn Layout {
    const NOUN: &'static str = "layout";
}

/// A floor before anything is put on it.
pub struct Blueprint {
    /// The terrain.
    pub terrain: Grid<Id<Terrain>>,
    /// The walkable tiles of each room.
    pub rooms: Vec<Vec<Pos>>,
}

/// Work done on a floor that has its terrain and stairs: landmarks below priority 100, then units.
pub struct NewFloor {
    /// Its number.
    pub floor: u32,
    /// Where a player who comes down arrives.
    pub entrance: Pos,
    /// Where the way on is, or would be on the last floor.
    pub exit: Pos,
    /// The walkable tiles of each room.
    pub rooms: Vec<Vec<Pos>>,
    seed: Seed,
    /// Where a landmark would still block nothing.
    sites: Vec<Pos>,
}

impl NewFloor {
    /// A stream for one purpose on this floor, the same however the player got here.
    pub fn dice(&self, purpose: &str) -> Dice {
        floor_dice(self.seed, purpose, self.floor)
    }

    /// Puts a walkable landmark where it blocks no way through, and beside no other.
    pub fn add_landmark(&mut self, world: &mut World, terrain: Id<Terrain>, dice: &mut Dice) {
        if let Some(&tile) = dice.pick(&self.sites) {
            world.resource_mut::<Map>().0.set(tile, terrain);
            self.sites.retain(|&site| !site.within(1, tile));
        }
    }
}

/// The tiles with plain ground all around, where a landmark cannot block a way through.
fn clear_tiles(world: &World) -> Vec<Pos> {
    let table = world.table::<Terrain>();
    let plain = world.resource::<Map>().0.map(|&id| table[id].walkable && !table[id].feature);
    let clear = |&tile: &Pos| plain.has(tile) && tile.neighbours().all(|next| plain.has(next));
    plain.positions().filter(clear).collect()
}

/// Makes a floor and returns its entrance.
pub(crate) fn generate(world: &mut World, floor: u32) -> Pos {
    let rules = world.settings::<TowerRules>();
    let seed = *world.resource::<Seed>();
    let mut dice = floor_dice(seed, "layout", floor);
    let Blueprint { terrain, rooms } = rules.layout.draw(&mut dice);
    lay_floor(world, terrain);

    let mut sites = clear_tiles(world);
    if sites.len() < 2 {
        sites = rooms.concat();
    }
    let entrance = dice.pick(&sites).copied().unwrap_or_default();
    sites.retain(|&site| !site.within(1, entrance));
    // The way on lies in the farthest fifth of the floor.
    let steps = distances(world, entrance);
    sites.sort_by_cached_key(|&tile| std::cmp::Reverse(steps.to(tile)));
    let exit = dice.pick(&sites[..sites.len().div_ceil(5)]).copied().unwrap_or(entrance);
    sites.retain(|&site| !site.within(1, exit));

    let map = &mut world.resource_mut::<Map>().0;
    if floor > 1 {
        map.set(entrance, rules.stairs_up);
    }
    if floor < rules.floors.unsigned() {
        map.set(exit, rules.stairs_down);
    }
    run_stages(world, NewFloor { floor, entrance, exit, rooms, seed, sites });
    entrance
}

fn floor_dice(seed: Seed, purpose: &str, floor: u32) -> Dice {
    Dice::new(seed, &format!("{purpose}/{floor}"))
}
