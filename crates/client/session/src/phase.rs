//! The order of a frame.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Input, Phase::Apply, Phase::GoOn, Phase::Draw).chain());
}

/// The order of a frame's [`Update`], so that a key shows its result in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys and clicks become intents.
    Input,
    /// Intents change the run.
    Apply,
    /// A walk or a recording goes on by itself.
    GoOn,
    /// The picture follows the run.
    Draw,
}
