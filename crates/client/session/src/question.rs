//! The question before a deed that cannot be taken back.

use bevy::prelude::*;
use rules::Command;
use storage::{RunId, Saved};

use crate::{Modal, Run, caution, continuing, modal, run};

/// What [`Modal::Confirm`] asks. Absent while that is closed.
#[derive(Resource)]
pub struct Question {
    /// Its heading.
    pub title: &'static str,
    /// What the deed would cost.
    pub text: String,
    /// The labels of yes and no.
    pub answers: [&'static str; 2],
    deed: Deed,
}

/// What is done if the answer is yes.
pub(crate) enum Deed {
    /// Commands, as far as they are accepted.
    Play(Vec<Command>),
    TakeUp(Box<Saved>),
    Abandon(RunId),
}

impl Question {
    pub(crate) fn new(
        title: &'static str,
        text: String,
        answers: [&'static str; 2],
        deed: Deed,
    ) -> Self {
        Self { title, text, answers, deed }
    }
}

pub(crate) fn ask(world: &mut World, question: Question) {
    world.insert_resource(question);
    modal::prompt(world, Modal::Confirm);
}

/// Plays a command, or asks first if it is dangerous. Says whether it was played.
pub(crate) fn play_or_ask(world: &mut World, command: Command) -> bool {
    play_all_or_ask(world, vec![command])
}

/// Does so for commands that belong together.
pub(crate) fn play_all_or_ask(world: &mut World, commands: Vec<Command>) -> bool {
    let Some((title, text)) = caution::before(world.resource(), &commands) else {
        return play_all(world, &commands);
    };
    ask(world, Question::new(title, text, ["Go On", "Not Yet"], Deed::Play(commands)));
    false
}

fn play_all(world: &mut World, commands: &[Command]) -> bool {
    commands.iter().all(|it| !world.resource::<Run>().is_over() && run::play(world, it))
}

/// Says yes.
pub(crate) fn agree(world: &mut World) {
    let Some(question) = world.remove_resource::<Question>() else { return };
    modal::close(world);
    match question.deed {
        Deed::Play(commands) => _ = play_all(world, &commands),
        Deed::TakeUp(saved) => continuing::take_up(world, &saved),
        Deed::Abandon(run) => continuing::abandon(world, run),
    }
}
