//! Units of many tiles. They stay where they were put, and any of their tiles stands for the whole.

use engine::prelude::*;

use crate::{adjacent_units, in_sight};

/// The tiles that a large unit covers besides its position, as offsets from it.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Footprint(pub Vec<Pos>);

/// Whether a unit covers more than one tile. Nothing moves such a unit.
pub fn is_large(world: &World, unit: Entity) -> bool {
    world.get::<Footprint>(unit).is_some()
}

/// Every tile that a unit covers, its position first.
pub fn tiles_of(world: &World, unit: Entity) -> impl Iterator<Item = Pos> {
    let pos = world.pos_of(unit);
    let offsets = world.get::<Footprint>(unit).map_or(&[][..], |footprint| &footprint.0);
    std::iter::once(pos).chain(offsets.iter().map(move |&offset| pos + offset))
}

/// The tile of a unit that is nearest to another tile.
pub fn nearest_tile(world: &World, unit: Entity, to: Pos) -> Pos {
    tiles_of(world, unit).min_by_key(|tile| tile.distance_squared(to)).unwrap_or(to)
}

/// Whether the player sees a unit, by any of its tiles.
pub fn is_seen(world: &World, unit: Entity) -> bool {
    let others = || tiles_of(world, unit).skip(1).any(|tile| in_sight(world, tile));
    let in_view = in_sight(world, world.pos_of(unit)) || others();
    crate::perception(world).map_or(in_view, |perceives| perceives(world, unit, in_view))
}

/// The others within reach of a strike from any tile of a unit. One may come more than once.
pub fn units_beside(world: &World, unit: Entity) -> impl Iterator<Item = Entity> {
    let around = tiles_of(world, unit).flat_map(|tile| adjacent_units(world, tile));
    around.filter(move |&other| other != unit)
}
