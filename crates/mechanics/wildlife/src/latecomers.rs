//! Latecomers: the enemies that come onto a floor while the player lingers.

use combat::{set_status, status_amount};
use creatures::Cloned;
use engine::prelude::*;
use engine::{Dice, DryRun};

use crate::calling;
use crate::natives::{self, Wildlife};
use crate::roaming::Destination;
use creatures::is_elite;
use creatures::is_safe;

/// After sleepers have listened.
const LATECOMERS_ARRIVE: i32 = 87;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<TurnsOnFloor>("lingered")
        .add_fleeting::<TurnsOnFloor>()
        .add_to_phase(Phase::Recovery, LATECOMERS_ARRIVE, pass_time)
        .add_stage(Cloned::STATUSES, share_lateness);
}

/// The turns that the player has spent on this floor.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct TurnsOnFloor(u32);

/// A latecomer's halves give as little as it does.
fn share_lateness(world: &mut World, &mut Cloned { original, copy }: &mut Cloned) {
    let latecomer = world.settings::<Wildlife>().latecomer;
    set_status(world, copy, latecomer, status_amount(world, original, latecomer));
}

fn pass_time(world: &mut World) {
    let mut spent = world.resource_mut::<TurnsOnFloor>();
    spent.0 = spent.0.saturating_add(1);
    let (turns, rules) = (spent.0, world.settings::<Wildlife>());
    let overdue = turns.checked_sub(rules.arrivals.after.unsigned());
    if overdue.is_some_and(|it| it.is_multiple_of(rules.arrivals.every.unsigned()))
        && !world.contains_resource::<DryRun>()
        && has_room_for_more(world, &rules)
    {
        let mut dice = random(world, "latecomers").clone();
        arrive(world, &rules, &mut dice);
        *random(world, "latecomers") = dice;
    }
}

/// None comes into a fight with a boss or a named curse, or into a territory that one still holds.
fn has_room_for_more(world: &World, rules: &Wildlife) -> bool {
    let late = world.units().filter(|&it| status_amount(world, it, rules.latecomer) > 0).count();
    let holds_the_stage = |unit| {
        is_elite(world, unit)
            && (dungeon::is_special_floor(world)
                || (world.side_of(unit) == Side::Enemy && creatures::is_aware(world, unit)))
    };
    late < rules.arrivals.most.get() as usize && !world.units().any(holds_the_stage)
}

fn arrive(world: &mut World, rules: &Wildlife, dice: &mut Dice) {
    let Some(kind) = natives::draw(world, dice, |it| !it.resident) else { return };
    let here = world.pos_of(world.player());
    let (steps, unnoticed) =
        (dungeon::distances(world, here), creatures::safe_starts(world, kind, here));
    let far = |&tile: &Pos| steps.to(tile).is_some_and(|it| it >= rules.clearance.get());
    let mut tiles: Vec<Pos> = dungeon::walkable(world).positions().filter(far).collect();
    dice.shuffle(&mut tiles);
    let tile = tiles.into_iter().find(|&tile| unnoticed(tile) && is_safe(world, tile));
    drop(unnoticed);
    let Some(tile) = tile else { return };
    let unit = calling::bring(world, kind, tile, dice);
    set_status(world, unit, rules.wandering, 1);
    world.entity_mut(unit).insert(Destination(here));
    Event::new("latecomer_arrived").tell(world);
}
