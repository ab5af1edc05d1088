//! Black Flash: the rare strike in which energy and impact meet.

use combat::{Affliction, Sheets, Stats, Strike, health, status_amount};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<BlackFlashRules>()
        .save_resource::<Landed>("black_flashes")
        .add_stage(Strike::CRITICAL, roll);
}

/// The rare strike that restores all of the player's energy.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlackFlashRules {
    /// The share of health under which it can happen.
    #[serde(deserialize_with = "engine::share")]
    below: Fraction,
    /// Its chance on each plain strike then: 0.02 is 2%.
    #[serde(deserialize_with = "engine::share")]
    chance: Fraction,
    /// What it multiplies the strike by.
    multiplier: Fraction,
    /// Gained for good with the first of a run.
    first_gives: Stats,
    /// The status that follows one.
    high: Affliction,
    /// The chance while that lasts, at any health.
    #[serde(deserialize_with = "engine::share")]
    high_chance: Fraction,
}

impl Settings for BlackFlashRules {
    const SECTION: &'static str = "black_flash";
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Landed(u32);

/// How many the player has landed in this run.
pub fn black_flashes_landed(world: &World) -> u32 {
    world.resource::<Landed>().0
}

/// The chance that the player's next plain strike is one.
pub fn black_flash_chance(world: &World) -> Fraction {
    let (rules, player) = (world.settings::<BlackFlashRules>(), world.player());
    if status_amount(world, player, rules.high.status) > 0 {
        rules.high_chance
    } else if health(world, player) < rules.below.ceil(world.stats(player).health) {
        rules.chance
    } else {
        Fraction::default()
    }
}

fn roll(world: &mut World, strike: &mut Strike) {
    let player = strike.attacker;
    if !strike.plain || player != world.player() {
        return;
    }
    let chance = black_flash_chance(world);
    if !engine::happens(world, "combat", chance) {
        return;
    }
    let rules = world.settings::<BlackFlashRules>();
    strike.multiplier = strike.multiplier * rules.multiplier;
    strike.hit.cursed = true;
    let first = black_flashes_landed(world) == 0;
    world.resource_mut::<Landed>().0 += 1;
    let event = Event::new("black_flash").by(world, player).on(world, strike.hit.target);
    event.with("efficiency", if first { rules.first_gives.efficiency } else { 0 }).tell(world);
    if first {
        combat::add_bonus(world, player, rules.first_gives);
    }
    combat::gain_energy(world, player, i32::MAX);
    if status_amount(world, player, rules.high.status) == 0 {
        rules.high.inflict(world, player);
    }
}
