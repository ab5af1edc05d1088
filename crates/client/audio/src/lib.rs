//! Music and sound effects. They follow the screen, the turn's events and the interface's
//! [`Cue`](session::Cue)s, as `assets/sounds.ron` says.

mod book;
mod device;
mod effects;
mod music;
mod piece;

use bevy::prelude::*;
use bevy_kira_audio::AudioPlugin;
use session::Phase;

pub use book::{Book, Entry, Pieces, Sound};
pub use piece::Piece;

/// Adds the sound. With no device, nothing is loaded and nothing is played.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        AudioPlugin,
        book::plugin,
        device::plugin,
        effects::plugin,
        music::plugin,
        piece::plugin,
    ))
    .configure_sets(Update, Audible.after(Phase::Draw).run_if(resource_exists::<Book>));
}

/// The systems that play. They run once there is a device and the [`Book`] has been read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Audible;
