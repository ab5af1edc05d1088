//! Energy returns faster while nothing hunts the player, so that recovering costs little food.

use combat::{Sheets, energy, gain_energy};
use engine::prelude::*;

use crate::HungerRules;

pub(crate) fn plugin(app: &mut App) {
    // After the ordinary return.
    app.add_to_phase(Phase::Recovery, 131, hasten);
}

/// The energy that the player regains in a turn, as things stand.
pub fn regained(world: &World) -> i32 {
    let hunts = |unit| world.side_of(unit) == Side::Enemy && creatures::is_aware(world, unit);
    let times =
        if world.units().any(hunts) { 1 } else { world.settings::<HungerRules>().calm.get() };
    world.stats(world.player()).generation.saturating_mul(times)
}

fn hasten(world: &mut World) {
    let player = world.player();
    let stats = *world.stats(player);
    if energy(world, player) < stats.energy {
        gain_energy(world, player, regained(world) - stats.generation);
    }
}
