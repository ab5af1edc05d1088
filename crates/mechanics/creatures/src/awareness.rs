//! Whether an enemy hunts the player.

use combat::{Hit, Sheets};
use engine::Clock;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<MindRules>()
        .save_component::<Provoked>("provoked")
        .add_stage(Hit::HEALTH + 20, |world, hit: &mut Hit| provoke(world, hit.target));
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MindRules {
    /// How long an enemy that was hit hunts at any distance.
    provoked_turns: Amount,
    /// The most extra steps that a unit takes to get round others; beyond it, it waits its turn.
    pub longest_detour: Amount,
}

impl Settings for MindRules {
    const SECTION: &'static str = "minds";
}

/// Aware at any distance before this turn.
#[derive(Component, Serialize, Deserialize)]
pub(crate) struct Provoked(u64);

impl Provoked {
    pub fn lasts(&self, turn: u64) -> bool {
        turn < self.0
    }
}

/// Makes an enemy hunt the player at any distance for a while, as a hit does.
pub fn provoke(world: &mut World, unit: Entity) {
    if world.side_of(unit) == Side::Enemy {
        let turns = u64::from(world.settings::<MindRules>().provoked_turns.unsigned());
        let until = world.resource::<Clock>().turn + turns;
        world.entity_mut(unit).insert(Provoked(until));
    }
}

/// Whether a unit knows where the player is.
pub fn is_aware(world: &World, unit: Entity) -> bool {
    world.pos_of(unit).within(world.stats(unit).awareness, world.pos_of(world.player()))
        || is_provoked(world, unit)
}

/// Whether a unit was hit not long ago.
pub fn is_provoked(world: &World, unit: Entity) -> bool {
    world.get::<Provoked>(unit).is_some_and(|it| it.lasts(world.resource::<Clock>().turn))
}
