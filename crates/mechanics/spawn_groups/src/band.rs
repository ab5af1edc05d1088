//! The group that a unit started in.

use combat::Hit;
use engine::prelude::*;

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
