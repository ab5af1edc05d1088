//! Editing while the game runs: which folders are watched, what changed in them, and what is wrong.

mod faults;
mod last_good;
mod notice;
mod reloading;
mod rewording;
mod survey;
mod watcher;

use std::path::PathBuf;

use bevy::prelude::*;

pub use faults::Faults;
pub use notice::Notice;
pub use reloading::Watched;
pub use rewording::open_language;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Folders>().init_resource::<Faults>().add_message::<FilesChanged>();
    app.add_plugins((watcher::plugin, reloading::plugin, rewording::plugin, notice::plugin));
}

/// The folders on disk that lie over the built-in assets, lowest first: the checkout's `assets/`
/// under `cargo play`, then each `--content`. The app inserts it before any plugin.
#[derive(Resource, Clone, Debug, Default)]
pub struct Folders(pub Vec<PathBuf>);

/// A burst of writes in the [`Folders`] has settled. It is sent in [`First`].
#[derive(Message, Clone, Debug)]
pub struct FilesChanged {
    /// Each file that is new, changed or gone, even with its whole folder, and no editor's backup.
    /// A path begins with one of the [`Folders`], exactly as that is written.
    pub paths: Vec<PathBuf>,
}

impl FilesChanged {
    /// Whether a file with this extension is among them.
    fn touches(&self, extension: &str) -> bool {
        let mut extensions = self.paths.iter().filter_map(|path| path.extension());
        extensions.any(|it| it.eq_ignore_ascii_case(extension))
    }
}
