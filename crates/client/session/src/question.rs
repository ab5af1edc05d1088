//! The question before a deed that cannot be taken back.

use bevy::prelude::*;
use rules::Text;
use rules::plugin::Register;

use crate::{Closed, Modal, ScreenChanged, modal};

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Closed::FORGET, forget)
        .add_stage(ScreenChanged::FORGET, |world, _: &mut ScreenChanged| {
            _ = world.remove_resource::<Question>()
        });
}

/// What [`Modal::QUESTION`] asks. Absent while that is closed.
#[derive(Resource)]
pub struct Question {
    /// Its heading.
    pub title: Text,
    /// What the deed would cost.
    pub text: Text,
    /// The labels of yes and no.
    pub answers: [Text; 2],
    deed: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

/// Asks a question, and does the deed if the answer is yes.
pub fn ask(
    world: &mut World,
    title: Text,
    text: Text,
    answers: [Text; 2],
    deed: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    world.insert_resource(Question { title, text, answers, deed: Box::new(deed) });
    modal::prompt(world, Modal::QUESTION);
}

/// Says yes.
pub fn agree(world: &mut World) {
    if let Some(question) = world.remove_resource::<Question>() {
        modal::close(world);
        (question.deed)(world);
    }
}

fn forget(world: &mut World, Closed(modal): &mut Closed) {
    if *modal == Modal::QUESTION {
        world.remove_resource::<Question>();
    }
}
