//! Energy returns faster while nothing hunts the player, so that recovering costs little food.

use combat::{Sheets, energy, gain_energy};
use engine::prelude::*;

use crate::HungerRules;

/// After the ordinary return of energy.
const CALM_ENERGY: i32 = 131;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Hunted>("hunted").add_fleeting::<Hunted>().add_to_phase(
        Phase::Recovery,
        CALM_ENERGY,
        hasten,
    );
}

/// Whether some enemy, seen or not, was aware in the last turn. The player feels that much.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Hunted(bool);

fn hunters(world: &World) -> impl Iterator<Item = Entity> {
    world.units().filter(|&it| world.side_of(it) == Side::Enemy && creatures::is_aware(world, it))
}

fn rate(world: &World, hunted: bool) -> i32 {
    let times = if hunted { 1 } else { world.settings::<HungerRules>().calm.get() };
    world.stats(world.player()).generation.saturating_mul(times)
}

/// The energy that the player regains in a turn, by the last turn and by what is in sight.
pub fn regained(world: &World) -> i32 {
    if world.stats(world.player()).generation == 0 {
        return 0;
    }
    let seen = |unit| dungeon::is_seen(world, unit);
    rate(world, world.resource::<Hunted>().0 || hunters(world).any(seen))
}

fn hasten(world: &mut World) {
    if world.stats(world.player()).energy == 0 && world.settings::<HungerRules>().calm.get() == 1 {
        return;
    }
    let (player, hunted) = (world.player(), hunters(world).next().is_some());
    world.resource_mut::<Hunted>().0 = hunted;
    let stats = *world.stats(player);
    if energy(world, player) < stats.energy {
        gain_energy(world, player, rate(world, hunted) - stats.generation);
    }
}
