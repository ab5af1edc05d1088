//! What a click on the map means.

use bevy::prelude::*;
use rules::plugin::Register;
use session::{Input, Inspection, Intent, Run, Settings};

use crate::Aiming;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Input::CLICKS, |world, input: &mut Input| {
        input.filter(|it| Some(interpret(world, it)))
    });
}

/// Whether one click steps or strikes in this run. In a recording it never does.
pub fn one_click_acts(run: &Run, settings: &Settings) -> bool {
    run.rules().is_some_and(|rules| settings.one_click_in(&rules.ruleset()))
}

/// Turns a click into what it stands for now, and leaves any other intent as it is.
fn interpret(world: &World, intent: Intent) -> Intent {
    let run = world.get_resource::<Run>().filter(|_| !world.contains_resource::<Aiming>());
    let acts = run.is_some_and(|run| one_click_acts(run, world.resource()));
    // The camera makes room for the panel, so the same tile may no longer be under the pointer.
    let closes = |tile| {
        let is_bare = |run: &Run| {
            run.seen.unit_at(tile).is_none() && run.seen.things.iter().all(|it| it.pos != tile)
        };
        world
            .resource::<Inspection>()
            .0
            .is_some_and(|open| open == tile || run.is_some_and(is_bare))
    };
    match intent {
        Intent::Click(tile) if acts => Intent::Travel(tile),
        Intent::Click(tile) => Intent::Select(tile),
        Intent::RightClick(tile) if acts && !closes(tile) => Intent::Inspect(Some(tile)),
        Intent::RightClick(_) => Intent::Deselect,
        other => other,
    }
}
