//! The group that a unit started in.

use combat::Hit;
use creatures::Band;
use engine::prelude::*;

const STAND_TOGETHER: i32 = Hit::HEALTH + 23;

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Band>("band").add_stage(STAND_TOGETHER, stand_together);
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
