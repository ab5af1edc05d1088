//! Who is on which tile.

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Grid, Position};

use crate::map::Geometry;
use crate::{Map, distances, is_walkable, sight};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Occupancy>().save_component::<Footprint>("footprint").add_stage(10, index);
}

/// The tiles that a large unit covers besides its position, as offsets from it.
#[derive(Component, Serialize, Deserialize)]
pub struct Footprint(pub Vec<Pos>);

#[derive(Resource, Default)]
pub(crate) struct Occupancy(pub Grid<Option<Entity>>);

fn index(world: &mut World, _: &mut Restored) {
    world.insert_resource(Occupancy(world.resource::<Map>().0.map(|_| None)));
    for unit in world.units().collect::<Vec<_>>() {
        occupy(world, unit);
    }
}

fn mark(world: &mut World, unit: Entity, value: Option<Entity>) {
    let pos = world.pos_of(unit);
    let offsets = world.get::<Footprint>(unit).map_or(Vec::new(), |it| it.0.clone());
    let grid = &mut world.resource_mut::<Occupancy>().0;
    grid.set(pos, value);
    offsets.into_iter().for_each(|offset| grid.set(pos + offset, value));
}

/// Puts a new unit on the tiles where it stands.
pub fn occupy(world: &mut World, unit: Entity) {
    mark(world, unit, Some(unit));
}

/// Frees a unit's tiles.
pub fn vacate(world: &mut World, unit: Entity) {
    mark(world, unit, None);
}

/// Gives a unit that is on no tile a position.
pub(crate) fn set_down(world: &mut World, unit: Entity, pos: Pos) {
    if let Some(mut position) = world.get_mut::<Position>(unit) {
        position.0 = pos;
    }
    occupy(world, unit);
    if unit == world.player() {
        sight::look_around(world);
    }
}

/// Moves a unit to an open tile.
pub fn place(world: &mut World, unit: Entity, pos: Pos) {
    vacate(world, unit);
    set_down(world, unit, pos);
}

/// Makes two units change places.
pub fn swap(world: &mut World, one: Entity, other: Entity) {
    let (here, there) = (world.pos_of(one), world.pos_of(other));
    vacate(world, other);
    place(world, one, there);
    set_down(world, other, here);
}

/// The unit on a tile.
pub fn occupant(world: &World, pos: Pos) -> Option<Entity> {
    *world.resource::<Occupancy>().0.get(pos)?
}

/// Whether a tile is walkable and empty.
pub fn is_open(world: &World, pos: Pos) -> bool {
    occupant(world, pos).is_none() && is_walkable(world, pos)
}

/// The open tile that is the fewest steps from `pos`, which may be `pos` itself.
pub fn nearest_open(world: &World, pos: Pos) -> Option<Pos> {
    nearest(world, pos, |tile| is_open(world, tile))
}

/// The tile that `fits` and is the fewest steps from `pos`, which may be `pos` itself.
pub fn nearest(world: &World, pos: Pos, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    if fits(pos) {
        return Some(pos);
    }
    let steps = distances(world, pos);
    let tiles = world.resource::<Geometry>().walkable.positions();
    tiles
        .filter_map(|tile| Some((steps.to(tile)?, pos.distance_squared(tile), tile)))
        .filter(|&(.., tile)| fits(tile))
        .min()
        .map(|(.., tile)| tile)
}

/// The units within reach of a strike from a tile.
pub fn adjacent_units(world: &World, pos: Pos) -> impl Iterator<Item = Entity> {
    let occupied = &world.resource::<Occupancy>().0;
    world.resource::<Geometry>().exits(pos).filter_map(|tile| *occupied.get(tile)?)
}
