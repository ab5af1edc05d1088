//! Who is on which tile.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::checkpoint::Rewound;
use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Grid, Position};

use crate::{Footprint, Map, distances, is_large, sight, walkable};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Occupancy>()
        .save_component::<Footprint>("footprint")
        .add_stage(Restored::OCCUPANCY, index::<Restored>)
        .add_stage(Rewound::OCCUPANCY, index::<Rewound>);
}

/// Work done when a unit has been placed on a tile, by its own step or otherwise. In a swap the
/// other has not moved yet, so a stage must not move or hurt anyone.
pub struct Moved {
    /// Who.
    pub unit: Entity,
    /// Where it stood, which is off the map for one who has taken the stairs.
    pub from: Pos,
    /// Where it stands.
    pub to: Pos,
}

impl Moved {
    /// A door on the tile opens.
    pub const DOORS: i32 = 7;
    /// A trap on the tile notes its victim.
    pub const TRAPS: i32 = 61;
}

#[derive(Resource, Default)]
pub(crate) struct Occupancy(pub Grid<Option<Entity>>);

fn index<Work>(world: &mut World, _: &mut Work) {
    world.insert_resource(Occupancy(world.resource::<Map>().0.map(|_| None)));
    for unit in world.units().collect::<Vec<_>>() {
        occupy(world, unit);
    }
}

/// Says who stands on each of a unit's tiles.
fn mark(world: &mut World, unit: Entity, occupant: Option<Entity>) {
    let tiles: Vec<Pos> = crate::tiles_of(world, unit).collect();
    let occupied = &mut world.resource_mut::<Occupancy>().into_inner().0;
    tiles.into_iter().for_each(|tile| occupied.set(tile, occupant));
}

/// Puts a new unit on the tiles where it stands.
pub fn occupy(world: &mut World, unit: Entity) {
    mark(world, unit, Some(unit));
}

/// Frees a unit's tiles.
pub fn vacate(world: &mut World, unit: Entity) {
    mark(world, unit, None);
}

/// Moves a unit to an open tile, and returns the one that it left. A large one stays where it is.
pub fn place(world: &mut World, unit: Entity, pos: Pos) -> Pos {
    if is_large(world, unit) {
        return world.pos_of(unit);
    }
    let moved = world.get_mut::<Position>(unit).map(|mut it| std::mem::replace(&mut it.0, pos));
    let occupied = &mut world.resource_mut::<Occupancy>().into_inner().0;
    moved.inspect(|&from| occupied.set(from, None));
    occupied.set(pos, Some(unit));
    if world.players().contains(&unit) {
        sight::look_around(world, world.pos_of(world.player()));
    }
    run_stages(world, Moved { unit, from: moved.unwrap_or(pos), to: pos }).from
}

/// Makes two units change places, unless one is large.
pub fn swap(world: &mut World, one: Entity, other: Entity) {
    if is_large(world, one) || is_large(world, other) {
        return;
    }
    let here = place(world, one, world.pos_of(other));
    place(world, other, here);
    // The other, in leaving, has freed the tile that the one had just taken.
    occupy(world, one);
}

/// The units on some tiles.
pub fn occupants(world: &World, tiles: impl Iterator<Item = Pos>) -> impl Iterator<Item = Entity> {
    let occupied = &world.resource::<Occupancy>().0;
    tiles.filter_map(|tile| *occupied.get(tile)?)
}

/// Each taken tile that is at most `reach` from `centre` along each axis, with its unit.
pub fn occupants_around(world: &World, centre: Pos, reach: i32) -> Vec<(Pos, Entity)> {
    let mut found = Vec::new();
    world.resource::<Occupancy>().0.around(centre, reach).for_each(|(tile, unit)| {
        if let Some(unit) = *unit {
            found.push((tile, unit));
        }
    });
    found
}

/// The unit on a tile.
pub fn occupant(world: &World, pos: Pos) -> Option<Entity> {
    *world.resource::<Occupancy>().0.get(pos)?
}

/// Whether a tile is walkable and empty.
pub fn is_open(world: &World, pos: Pos) -> bool {
    open_tiles(world)(pos)
}

/// [`is_open`], as a test for many tiles.
pub fn open_tiles(world: &World) -> impl Fn(Pos) -> bool {
    let (occupied, ground) = (&world.resource::<Occupancy>().0, walkable(world));
    move |pos| ground.has(pos) && occupied.get(pos).is_none_or(Option::is_none)
}

/// The open tile that is the fewest steps from `pos`, which may be `pos` itself.
pub fn nearest_open(world: &World, pos: Pos) -> Option<Pos> {
    nearest(world, pos, open_tiles(world))
}

/// The tile that `fits` and is the fewest steps from `pos`, which may be `pos` itself.
pub fn nearest(world: &World, pos: Pos, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    if fits(pos) {
        return Some(pos);
    }
    let steps = distances(world, pos);
    let rank = |tile| Some((steps.to(tile)?, pos.distance_squared(tile), tile));
    let mut ranked: BinaryHeap<_> =
        walkable(world).tiles().into_iter().filter_map(rank).map(Reverse).collect();
    std::iter::from_fn(|| ranked.pop()).map(|Reverse((.., tile))| tile).find(|&tile| fits(tile))
}

/// The units within reach of a strike from a tile.
pub fn adjacent_units(world: &World, pos: Pos) -> impl Iterator<Item = Entity> {
    occupants(world, crate::exits(world, pos).tiles(pos))
}
