//! What the controls and the interface's focus ring and hints tell each other.

use bevy::prelude::*;
use rules::Direction;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<MenuInput>().add_message::<HintInput>().init_resource::<MenuFocus>();
}

/// A press that is meant for the buttons on screen.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    /// Move the ring on.
    Next,
    /// Move the ring back.
    Previous,
    /// Move the ring to the nearest thing that lies this way.
    Toward(Direction),
    /// Press what the ring is on.
    Press,
    /// Scroll down by this many points, or up if it is negative.
    Scroll(f32),
    /// Do what Escape does on a screen that has steps of its own.
    Cancel,
    /// Put the ring away.
    Leave,
}

/// A press that is meant for the hints.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintInput {
    /// Put away the one that is showing.
    Dismiss,
    /// Turn them all off, or on again.
    Switch,
}

/// Whether the focus ring is out, so that Enter and Space are its own.
#[derive(Resource, Default)]
pub struct MenuFocus {
    /// The interface writes it each frame.
    pub shown: bool,
}
