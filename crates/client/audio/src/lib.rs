//! Music and sound effects. They follow the screen, the turn's events and the interface's
//! [`Cue`](session::Cue)s, as `sounds.ron` says.

mod decoding;
mod device;
mod effects;
mod library;
mod music;

use bevy::prelude::*;
use bevy_kira_audio::AudioPlugin;
use presentation::Sounds;
use session::{Current, Phase};

pub use decoding::decode;

static TEXT: rules::TextFile =
    rules::TextFile::new("audio", include_str!("../../../../assets/text/en/audio.ftl"));

/// Adds the sound. With no device, nothing is decoded and nothing is played.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        AudioPlugin,
        session::follow::<Sounds>,
        device::plugin,
        effects::plugin,
        library::plugin,
        music::plugin,
    ))
    .configure_sets(Update, Audible.after(Phase::Draw).run_if(resource_exists::<device::Device>));
}

/// What everything sounds like.
type ConfigFile = Current<Sounds>;

/// The systems that play. They run once there is a device.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Audible;
