//! Latecomers: the enemies that come onto a floor while the player lingers.

use combat::{set_status, status_amount};
use engine::prelude::*;
use engine::{Dice, DryRun};

use crate::calling;
use crate::natives::{self, Wildlife};
use crate::roaming::Bound;
use conditions::{is_mighty, is_safe};

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Lingered>("lingered").add_to_phase(Phase::Recovery, 87, pass_time);
}

/// The turns that the player has spent on this floor.
#[derive(Resource, Default, Serialize, Deserialize)]
struct Lingered(u32);

fn pass_time(world: &mut World) {
    let mut lingered = world.resource_mut::<Lingered>();
    lingered.0 = lingered.0.saturating_add(1);
    let (turns, rules) = (lingered.0, world.settings::<Wildlife>());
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
        is_mighty(world, unit)
            && (territories::here(world).is_some()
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
    world.entity_mut(unit).insert(Bound(here));
    Event::new("latecomer_arrived").tell(world);
}
