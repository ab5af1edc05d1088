//! The enemies that an enemy helps.

use combat::{Sheets, is_alive};
use engine::prelude::*;
use spawn_groups::Crowds;

/// Whether a unit would help another. Named curses and bosses lack the tag, and keep their own rules.
pub(crate) fn is_kin(world: &World, unit: Entity, other: Entity) -> bool {
    let sheet = world.sheet(other);
    other != unit
        && is_alive(world, other)
        && sheet.faction == world.sheet(unit).faction
        && sheet.is(world.settings::<Crowds>().kin)
}

/// A unit's kin within a radius, through walls, oldest first.
pub(crate) fn kin_within(world: &World, unit: Entity, radius: i32) -> Vec<Entity> {
    let centre = world.pos_of(unit);
    let near = |&other: &Entity| centre.within(radius, world.pos_of(other));
    world.units().filter(near).filter(|&other| is_kin(world, unit, other)).collect()
}

/// The same, of those that it sees.
pub(crate) fn kin_in_sight(world: &World, unit: Entity, radius: i32) -> Vec<Entity> {
    let mut kin = kin_within(world, unit, radius);
    kin.retain(|&other| dungeon::sees(world, world.pos_of(unit), world.pos_of(other)));
    kin
}

/// Whether a foe is within reach of a strike.
pub(crate) fn is_engaged(world: &World, unit: Entity) -> bool {
    dungeon::units_beside(world, unit).any(|it| combat::hostile(world, unit, it))
}
