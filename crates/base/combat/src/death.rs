//! Leaving the floor, by death or otherwise.

use dungeon::Witnessed;
use engine::Roster;
use engine::prelude::*;

use crate::{Hit, Sheets, afterwards};

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Gone>("gone").add_stage(Death::REPORT, report_reward);
}

/// Marks a unit that has died or left.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Gone;

/// Work done after a unit has died. Its entity can still be read, but its tile is free.
pub struct Death {
    /// Who died.
    pub victim: Entity,
    /// Whether the player or an ally killed an enemy.
    pub by_players_side: bool,
    /// Whether it is a kill of its own, with drops and once-a-kill rewards. A stage clears this for
    /// a unit that is only a piece or a copy of another.
    pub counts_as_kill: bool,
    /// The points that stages gave the player for it, for the report.
    pub points: u32,
    /// The energy that stages gave the player for it, for the report.
    pub energy: i32,
}

impl Death {
    /// A kill that the player only caused becomes the player's.
    pub const CREDIT: i32 = -80;
    /// A death that earns nothing, or is no kill, is marked so.
    pub const NO_CREDIT: i32 = -40;
    /// Other units notice the death.
    pub const REACTION: i32 = 60;
    /// The player gains energy.
    pub const ENERGY: i32 = 100;
    /// Encounters that the death ends are settled.
    pub const STORY: i32 = 170;
    /// The player gains points.
    pub const POINTS: i32 = 200;
    /// Whatever depends on the points is given.
    pub const AFTER_POINTS: i32 = 230;
    /// A corpse is left.
    pub const CORPSE: i32 = 300;
    /// Items are dropped.
    pub const DROPS: i32 = 310;
    /// What the victim does on dying, such as exploding, happens.
    pub const EFFECTS: i32 = 350;
    /// Units that depend on the victim leave.
    pub const FOLLOWERS: i32 = 400;
    /// The rewards are reported.
    pub const REPORT: i32 = 1000;

    /// Whether it earns what is given once for each kill that gives points.
    pub fn is_rewarded_kill(&self) -> bool {
        self.points > 0 && self.counts_as_kill
    }
}

/// Work done as a unit leaves the floor for good, by death or otherwise.
pub struct Left(pub Entity);

impl Left {
    /// What the unit kept up ends.
    pub const END_EFFECTS: i32 = 0;
    /// Mechanics drop their notes about the unit.
    pub const FORGET: i32 = 50;
    /// What the unit took is given back.
    pub const GIVE_BACK: i32 = 80;
    /// Whatever waited for the unit to go is released.
    pub const RELEASE: i32 = 100;
}

/// Whether a unit still lives.
pub fn is_alive(world: &World, unit: Entity) -> bool {
    world.get::<Gone>(unit).is_none()
}

/// Takes a unit off the floor without a death.
pub fn withdraw(world: &mut World, unit: Entity) {
    world.entity_mut(unit).insert(Gone);
    if world.players() != [unit] {
        dungeon::vacate(world, unit);
        world.resource_mut::<Roster>().remove(unit);
        if world.side_of(unit) == Side::Player {
            dungeon::look_again(world);
        }
        run_stages(world, Left(unit));
    }
}

pub(crate) fn die(world: &mut World, hit: &Hit) {
    let victim = hit.target;
    let event = Event::new("died").on(world, victim);
    let event = event.with("spirit", world.sheet(victim).has::<crate::spirit::Spirit>());
    match world.side_of(victim) {
        Side::Enemy | Side::Neutral => event.show(world),
        _ => event.tell(world),
    }
    let is_lost = world.players().contains(&victim) && dungeon::mode(world).is_lost(world, victim);
    withdraw(world, victim);
    if is_lost {
        crate::cause::end_run(world, hit);
    }
    // A status does not remember who gave it, and one that kills an enemy counts as the player's.
    let by_players_side = world.side_of(victim) == Side::Enemy
        && match hit.attacker {
            Some(killer) => matches!(world.side_of(killer), Side::Player | Side::Ally),
            None => hit.own || hit.delivery == crate::Delivery::Lingering,
        };
    afterwards(world, move |world| {
        run_stages(
            world,
            Death { victim, by_players_side, counts_as_kill: true, points: 0, energy: 0 },
        );
    });
}

fn report_reward(world: &mut World, death: &mut Death) {
    if death.points > 0 || death.energy > 0 {
        Event::new("rewarded")
            .with("points", death.points)
            .with("energy", death.energy)
            .tell(world);
    }
}
