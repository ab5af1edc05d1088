//! Loading and reloading pictures, sounds, fonts and shaders, through Bevy's asset server.

mod art;
mod collections;
mod loaders;
mod sources;
mod stack;

use bevy::prelude::*;

pub use collections::Typefaces;
pub use loaders::FontFile;
pub use sources::sources;
pub use stack::Replaced;

/// Loads the assets, and then leaves [`Screen::Loading`](session::Screen::Loading). It needs
/// [`sources`] before Bevy's own plugins.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        loaders::plugin,
        collections::plugin,
        art::plugin,
        stack::plugin::<presentation::Ogg>,
    ));
}
