//! What the interface tells the sound.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
}

/// Something to be heard that is no event of the rules. `assets/sounds.ron` uses these names.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A button was pressed.
    Click,
    /// What the player asked for cannot be done.
    Refusal,
    /// The volume of the effects was changed, and wants an example.
    Sample,
    /// A ball struck a peg.
    Peg,
    /// A ball landed and won back no more than itself.
    Pocket,
    /// A ball landed and won more.
    Payout,
    /// A choice was made at the School.
    Chosen,
    /// Something was bought there.
    Forged,
    /// A run has raised the profile's level.
    Level,
}
