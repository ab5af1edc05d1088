//! One step toward a goal.

use std::collections::BTreeMap;

use dungeon::{Distances, distances_around_units, distances_as_far_as};
use engine::Exits;
use engine::prelude::*;

use crate::Actor;
use crate::awareness::MindRules;

pub(crate) fn plugin(app: &mut App) {
    let forget = |library: Res<engine::Library>, mut detours: ResMut<Detours>| {
        *detours = Detours(BTreeMap::new(), library.0.settings::<MindRules>().longest_detour.get());
    };
    app.init_resource::<Detours>()
        .save_component::<Detouring>("detouring")
        .add_fleeting::<Detouring>()
        .add_to_phase(Phase::Allies, Actor::FORGET_DETOURS, forget)
        .add_to_phase(Phase::Enemies, Actor::FORGET_DETOURS, forget);
}

/// A unit that is going round others. Without this it would turn back as soon as its first step
/// aside had freed the tile behind them.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Detouring(pub bool);

/// The ways round everyone to each goal, worked out once in a phase for all who need them,
/// and the most extra steps that one may take.
#[derive(Resource, Default)]
struct Detours(BTreeMap<Pos, Distances>, i32);

/// Where does a unit step on its way? An answer may know of ground that it should keep off.
pub struct Steering {
    /// Who walks.
    pub unit: Entity,
    /// Where to.
    pub goal: Pos,
    /// An open tile beside it; none to stay.
    pub step: Option<Pos>,
}

impl Steering {
    /// It keeps off harmful ground.
    pub const HAZARDS: i32 = 0;
}

/// Takes a step along a shortest path to `goal`, or round the units in the way. It says whether
/// the unit moved.
pub fn approach(world: &mut World, actor: &Actor, goal: Pos) -> bool {
    let (unit, from, was_detouring) = (actor.unit, actor.pos, actor.detouring);
    let found;
    let direct = match actor.to_player.filter(|_| goal == actor.player_pos) {
        Some(known) => known,
        None => {
            found = distances_as_far_as(world, goal, from);
            &found
        }
    };
    let Some(distance) = direct.to(from) else { return false };
    let free = direct.free_exits(world, from);
    let Some(best) = direct.best_of(from, free) else { return false };
    let ahead = (best.1 < distance).then_some(best.0);

    let around =
        (ahead.is_none() || was_detouring).then(|| way_round(world, from, free, goal, distance));
    let step = around.flatten().map(|(tile, _)| tile).or(ahead);
    let step = ask(world, Steering { unit, goal, step }).step;
    // Whoever chose to walk may act, so only the step itself is in question.
    let held = || dungeon::is_large(world, unit) || engine::allows(world, unit, Tag::MOVE).is_err();
    if step.is_some() && held() {
        return false;
    }
    let detouring = around.flatten().is_some_and(|(_, steps)| steps >= distance);
    if detouring != was_detouring {
        world.entity_mut(unit).insert(Detouring(detouring));
    }
    step.inspect(|&tile| combat::walk(world, unit, tile)).is_some()
}

fn way_round(
    world: &mut World,
    from: Pos,
    free: Exits,
    goal: Pos,
    distance: i32,
) -> Option<(Pos, i32)> {
    let Detours(known, longest) = world.resource::<Detours>();
    if let Some(around) = known.get(&goal) {
        return around.best_of(from, free).filter(|&(_, steps)| steps < distance + longest);
    }
    let around = distances_around_units(world, goal);
    world.resource_mut::<Detours>().0.insert(goal, around);
    way_round(world, from, free, goal, distance)
}
