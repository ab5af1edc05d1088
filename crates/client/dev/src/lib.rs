//! The tools for editing and debugging, which a build can leave out: watching the files, reloading
//! the content and the text, and the debug menu.

mod last_good;
mod menu;
mod notice;
mod placing;
mod plaque;
mod reloading;
mod rewording;
mod scenario;
mod spawning;
mod survey;
mod watcher;

use bevy::prelude::*;

pub use menu::MENU;
pub use notice::Notice;
pub use placing::Placing;
pub use reloading::Watched;
pub use scenario::{SavedScenario, save_scenario};

static TEXT: rules::TextFile =
    rules::TextFile::new("dev", include_str!("../../../../assets/text/en/dev.ftl"));

/// Adds the tools. Content is read again only if the app has inserted [`Watched`].
pub fn plugin(app: &mut App) {
    app.add_plugins((
        watcher::plugin,
        reloading::plugin,
        rewording::plugin,
        notice::plugin,
        placing::plugin,
        menu::plugin,
        plaque::plugin,
    ));
}
