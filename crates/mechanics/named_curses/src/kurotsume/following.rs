//! Its place in the run: its roost, and coming after the player by the stairs.

use combat::{Sheets, Wounds};
use creatures::Inert;
use dungeon::{Arrived, Departing, NewFloor, Straggles};
use engine::prelude::*;

use super::backstreets::ROOST;
use super::stalking::{Stalker, Stance, bide};
use super::{StalkerRules, traces};
use crate::pursuit::{after, bearing, is_due, is_floor_taken, way_in};

/// After the Passenger, who takes the floor if both are due.
const STALKER_RETURNS: i32 = 163;
const TAKE_ROOST: i32 = NewFloor::VISITORS + 2;

pub(super) fn plugin(app: &mut App) {
    app.save_resource::<Trail>("stalker_trail")
        .add_stage(TAKE_ROOST, roost)
        .add_answer(Departing::PURSUERS, take_stairs)
        .add_answer(Departing::PURSUERS, |world, Straggles(unit, is_late)| {
            *is_late |= world.get::<Stalker>(*unit).is_some();
        })
        .add_stage(Arrived::PURSUERS, hang_back)
        .add_to_phase(Phase::Recovery, STALKER_RETURNS, catch_up);
}

/// Where it is while it is on no floor.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Trail {
    /// The turn on which it next tries to come; none unless it is on its way.
    due: Option<u64>,
    wounds: i32,
    state: Stalker,
}

fn roost(world: &mut World, new: &mut NewFloor) {
    let roost = new.marked(ROOST).first().and_then(|&tile| dungeon::nearest_open(world, tile));
    let Some(tile) = roost else { return };
    let rules = world.settings::<StalkerRules>();
    let unit = combat::spawn(world, rules.kind, tile, ());
    bide(world, unit, rules.bides.at_first);
    let mut tiles = new.plain_tiles(world);
    new.dice("claw_marks").shuffle(&mut tiles);
    let mut left = rules.old_marks.get();
    for tile in [new.entrance].into_iter().chain(tiles) {
        left -= i32::from(left > 0 && traces::scratch(world, tile, &rules));
    }
}

fn take_stairs(world: &World, departing: &mut Departing) {
    let awake = |&unit: &Entity| world.get::<Inert>(unit).is_none();
    let follower = world.units_with::<Stalker>().into_iter().find(awake);
    departing.0.extend(follower.filter(|_| world.resource::<Trail>().due.is_none()));
}

/// It came with the player only so as not to be stored with its floor, and arrives later.
fn hang_back(world: &mut World, arrived: &mut Arrived) {
    let follower =
        arrived.travellers.iter().copied().find(|&it| world.get::<Stalker>(it).is_some());
    if let Some(unit) = follower {
        let state = Stalker { stance: Stance::Lurking, ..Stalker::of(world, unit) };
        world.insert_resource(Trail { due: None, wounds: world.of::<Wounds>(unit).0, state });
        combat::withdraw(world, unit);
        Event::new("stalker_left_behind").with("outranked", is_floor_taken(world)).tell(world);
    }
    if follower.is_some() || world.resource::<Trail>().due.is_some() {
        postpone(world);
    }
}

fn postpone(world: &mut World) {
    let turn = after(world, world.settings::<StalkerRules>().follows_after);
    world.resource_mut::<Trail>().due = Some(turn);
}

fn catch_up(world: &mut World) {
    if !is_due(world, world.resource::<Trail>().due) {
        return;
    }
    let Some(tile) = way_in(world) else { return postpone(world) };
    let rules = world.settings::<StalkerRules>();
    let Trail { wounds, state, .. } = std::mem::take(&mut *world.resource_mut::<Trail>());
    let unit = combat::spawn(world, rules.kind, tile, state);
    combat::set_health(world, unit, (world.stats(unit).health - wounds).max(1));
    bide(world, unit, rules.bides.on_arrival);
    bearing(world, "stalker_followed", tile).with("wounded", wounds > 0).tell(world);
}
