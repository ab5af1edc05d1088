//! Who counts as a curse's own: the group that it started in, and those near it that it helps.

use combat::{Hit, Sheets, is_alive};
use engine::prelude::*;

use crate::Crowds;

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Band>("band").add_stage(Hit::HEALTH + 23, stand_together);
}

/// The group that a unit started in, by its number on the floor.
#[derive(Component, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Band(pub u32);

/// The number of the group that a unit started in, which no other group of its floor has.
pub fn band_of(world: &World, unit: Entity) -> Option<u32> {
    world.get::<Band>(unit).map(|band| band.0)
}

/// A blow at one member wakes them all, so that a group is not picked off in its sleep.
fn stand_together(world: &mut World, hit: &mut Hit) {
    let Some(&band) = world.get::<Band>(hit.target).filter(|_| hit.attacker.is_some()) else {
        return;
    };
    for unit in world.units_with::<Band>() {
        if world.get(unit) == Some(&band) {
            creatures::provoke(world, unit);
        }
    }
}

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
