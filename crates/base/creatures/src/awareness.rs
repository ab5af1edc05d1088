//! Whether an enemy hunts the player.

use combat::{Hit, Sheets};
use engine::Clock;
use engine::prelude::*;

use crate::{Heedless, stealth};

const PROVOKE: i32 = Hit::HEALTH + 20;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<MindRules>()
        .save_component::<Provoked>("provoked")
        .add_fleeting::<Provoked>()
        .add_stage(PROVOKE, |world, hit: &mut Hit| provoke(world, hit.target));
}

/// How enemies think.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MindRules {
    /// For how many turns an enemy that was hit hunts the player at any distance.
    provoked_turns: Amount,
    /// The most extra steps that a unit takes to get round others. Beyond that, it waits.
    pub longest_detour: Amount,
}

impl Settings for MindRules {
    const SECTION: &'static str = "minds";
}

/// Aware at any distance before this turn.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Provoked(u64);

impl Provoked {
    pub fn lasts(&self, turn: u64) -> bool {
        turn < self.0
    }
}

/// Work done when an enemy has been provoked.
pub struct Alerted(pub Entity);

impl Alerted {
    /// It wakes if it was dozing.
    pub const WAKE: i32 = 0;
    /// It stops being peaceful.
    pub const OFFENCE: i32 = 10;
}

/// Makes an enemy hunt the player at any distance for a while, as a hit does.
pub fn provoke(world: &mut World, unit: Entity) {
    if world.side_of(unit) == Side::Enemy {
        provoke_for(world, unit, world.settings::<MindRules>().provoked_turns.unsigned());
    }
}

/// The same for at least this many turns.
pub fn provoke_for(world: &mut World, unit: Entity, turns: u32) {
    let until = world.resource::<Clock>().turn + u64::from(turns);
    let until = world.get::<Provoked>(unit).map_or(until, |it| it.0.max(until));
    world.entity_mut(unit).insert(Provoked(until));
    run_stages(world, Alerted(unit));
}

/// What the player's stealth leaves of an awareness. Nothing hides one who stands beside it.
pub(crate) fn lessened(awareness: i32, stealth: i32) -> i32 {
    if awareness > 0 { (awareness - stealth).max(1) } else { 0 }
}

/// The distance at which a unit notices the player, if it pays heed.
pub fn notice_range(world: &World, unit: Entity) -> i32 {
    lessened(world.stats(unit).awareness, stealth(world))
}

/// The one of the player's units that is nearest to a tile, and where it stands.
pub(crate) fn nearest_player(world: &World, to: Pos) -> (Entity, Pos) {
    let all = world.players().iter().map(|&unit| (unit, world.pos_of(unit)));
    all.min_by_key(|(_, pos)| pos.distance_squared(to)).unwrap_or_else(|| (world.player(), to))
}

/// Whether a unit knows where the player is.
pub fn is_aware(world: &World, unit: Entity) -> bool {
    let here = world.pos_of(unit);
    let near = here.within(notice_range(world, unit), nearest_player(world, here).1);
    (near || is_provoked(world, unit)) && !world.sheet(unit).has::<Heedless>()
}

/// Whether a unit was hit not long ago.
pub fn is_provoked(world: &World, unit: Entity) -> bool {
    world.get::<Provoked>(unit).is_some_and(|it| it.lasts(world.resource::<Clock>().turn))
}
