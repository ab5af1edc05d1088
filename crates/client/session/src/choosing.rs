//! The panel of a scene. No choice is made by a key that was meant for something else.

use std::time::Duration;

use bevy::prelude::*;
use rules::{Command, Report};

use crate::{Modal, Modals, Run, modal, run};

/// A choice that comes sooner than this after the panel was pressed before it was seen.
const TIME_TO_NOTICE: Duration = Duration::from_millis(450);

/// When the panel last opened by itself.
#[derive(Resource)]
struct OpenedAt(Duration);

/// Opens the panel, if a scene waits.
pub(crate) fn present(world: &mut World) {
    if world.resource::<Run>().seen.scene.is_some() {
        // A run from the command line begins before there is a clock.
        let now = world.get_resource::<Time<Real>>().map(Time::elapsed);
        world.insert_resource(OpenedAt(now.unwrap_or_default()));
        modal::open(world, Modal::Scene);
    }
}

/// Opens and closes the panel as a command has left things.
pub(crate) fn follow(world: &mut World, report: &Report) {
    if world.resource::<Run>().seen.scene.is_none() {
        if world.resource::<Modals>().0.contains(&Modal::Scene) {
            world.resource_mut::<Modals>().0.retain(|&modal| modal != Modal::Scene);
        }
    } else if report.events.iter().any(|event| event.kind == "scene_opened") {
        present(world);
    }
}

/// The rules take any turn for a scene's last choice. This brings the panel back instead, and says
/// whether it did.
pub(crate) fn holds_up(world: &mut World, command: &Command) -> bool {
    let run = world.resource::<Run>();
    let held = run.seen.scene.is_some() && run.quote(command).is_ok_and(|quote| quote.takes_turn);
    if held {
        present(world);
    }
    held
}

/// Takes a choice, counted from 0.
pub(crate) fn choose(world: &mut World, index: usize) {
    let now = world.resource::<Time<Real>>().elapsed();
    let noticed = world.get_resource::<OpenedAt>().is_none_or(|at| now >= at.0 + TIME_TO_NOTICE);
    let in_front = world.resource::<Modals>().0.last() == Some(&Modal::Scene);
    let choice = world.resource::<Run>().seen.scene.as_ref().and_then(|it| it.choices.get(index));
    if let Some(command) = choice.filter(|_| noticed && in_front).map(|it| it.command.clone()) {
        run::play(world, &command);
    }
}
