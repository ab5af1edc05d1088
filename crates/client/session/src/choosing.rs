//! The panel of a scene. No choice is made by a key that was meant for something else.

use bevy::prelude::*;
use rules::{Command, Report};

use crate::{Modal, Modals, Run, modal, run};

/// Opens the panel, if a scene waits.
pub(crate) fn present(world: &mut World) {
    if world.resource::<Run>().seen.prompt.is_some() {
        modal::prompt(world, Modal::Scene);
    }
}

/// Opens and closes the panel as a command has left things.
pub(crate) fn follow(world: &mut World, report: &Report) {
    if world.resource::<Run>().seen.prompt.is_none() {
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
    let held = run.seen.prompt.is_some() && run.quote(command).is_ok_and(|quote| quote.takes_turn);
    if held {
        present(world);
    }
    held
}

/// Takes a choice, counted from 0.
pub(crate) fn choose(world: &mut World, index: usize) {
    let in_front = world.resource::<Modals>().0.last() == Some(&Modal::Scene);
    let choice = world.resource::<Run>().seen.prompt.as_ref().and_then(|it| it.options.get(index));
    if let Some(command) = choice.filter(|_| in_front).map(|it| it.command.clone()) {
        run::play(world, &command);
    }
}
