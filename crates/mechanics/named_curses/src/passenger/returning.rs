//! Her place in the run: where she starts, and her coming back.

use dungeon::{Arrived, NewFloor, Tower};
use engine::prelude::*;

use super::PassengerRules;
use super::grief::{Grief, Mood};
use super::station::SEAT;
use crate::pursuit::{after, bearing, is_due, is_floor_taken, way_in};

/// The first of the named curses to come onto a floor.
const PASSENGER_RETURNS: i32 = 161;
const FOLLOW_DOWN: i32 = Arrived::PURSUERS + 1;

pub(super) fn plugin(app: &mut App) {
    app.save_resource::<Journey>("passenger")
        .add_stage(NewFloor::VISITORS, take_seat)
        // After Kurotsume has dropped behind on the stairs, so that it does not seem to hold the floor.
        .add_stage(FOLLOW_DOWN, follow_down)
        .add_to_phase(Phase::Recovery, PASSENGER_RETURNS, come_back);
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Journey {
    /// The floor that she was last on; none before her territory and after her end.
    floor: Option<u32>,
    returns: u32,
    defeats: u32,
    /// The turn on which she comes to the floor that the player is on.
    due: Option<u64>,
}

/// How many more times she must be beaten, at least 1.
pub(super) fn defeats_left(world: &World) -> u32 {
    let needed = world.settings::<PassengerRules>().defeats.unsigned();
    needed.saturating_sub(world.resource::<Journey>().defeats).max(1)
}

pub(super) fn note_defeat(world: &mut World) {
    let floor = world.resource::<Tower>().floor;
    let mut journey = world.resource_mut::<Journey>();
    (journey.floor, journey.defeats) = (Some(floor), journey.defeats + 1);
}

pub(super) fn never_again(world: &mut World) {
    let mut journey = world.resource_mut::<Journey>();
    (journey.floor, journey.due) = (None, None);
}

fn take_seat(world: &mut World, new: &mut NewFloor) {
    let seat = new.marks.get(SEAT).and_then(|tiles| tiles.first());
    if let Some(tile) = seat.and_then(|&tile| dungeon::nearest_open(world, tile)) {
        let visit = world.resource::<Journey>().returns;
        let grief = Grief { visit, ..Grief::default() };
        combat::spawn(world, world.settings::<PassengerRules>().kind, tile, grief);
        world.resource_mut::<Journey>().floor = Some(new.floor);
    }
}

fn follow_down(world: &mut World, _: &mut Arrived) {
    let (rules, here) = (world.settings::<PassengerRules>(), world.resource::<Tower>().floor);
    let &Journey { floor, returns, .. } = world.resource();
    // She was left here, and has since been met further down.
    for unit in world.units_with::<Grief>() {
        if Grief::of(world, unit).visit != returns {
            combat::withdraw(world, unit);
        }
    }
    let deep_enough = floor.is_some_and(|last| here > last + rules.floors_between.unsigned());
    let comes = deep_enough && territories::here(world).is_none() && !is_floor_taken(world);
    world.resource_mut::<Journey>().due = comes.then(|| after(world, rules.returns_after));
}

fn come_back(world: &mut World) {
    if !is_due(world, world.resource::<Journey>().due) {
        return;
    }
    let rules = world.settings::<PassengerRules>();
    let Some(tile) = way_in(world) else {
        world.resource_mut::<Journey>().due = Some(after(world, rules.returns_after));
        return;
    };
    let floor = world.resource::<Tower>().floor;
    let mut journey = world.resource_mut::<Journey>();
    (journey.floor, journey.due, journey.returns) = (Some(floor), None, journey.returns + 1);
    let grief = Grief { mood: Mood::Seeking, visit: journey.returns, ..Grief::default() };
    let unit = combat::spawn(world, rules.kind, tile, grief);
    for _ in 0..world.resource::<Journey>().defeats {
        combat::add_bonus(world, unit, rules.each_defeat);
    }
    bearing(world, "passenger_returned", tile).tell(world);
}
