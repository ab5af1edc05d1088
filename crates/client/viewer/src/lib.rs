//! Watching a recording or a bot. It borrows the play screen: a [`Run`](session::Run) with no game
//! behind it is fed what there is to see, while whatever the player was doing is set aside.

mod caption;
mod live_bot;
mod opening;
mod playback;
mod transport;
mod viewer;

use bevy::prelude::*;

pub use opening::{watch, watch_bot, watch_clan, watch_stored};
pub use transport::Transport;
pub use viewer::{Chapter, Viewer};

static TEXT: rules::TextFile =
    rules::TextFile::new("viewer", include_str!("../../../../assets/text/en/viewer.ftl"));

/// Adds the viewer.
pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, playback::plugin, transport::plugin));
}
