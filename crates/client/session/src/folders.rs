//! The folders that lie over the built-in assets, and the news that files in them have changed.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::Faults;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Folders>().init_resource::<Faults>().add_message::<FilesChanged>();
}

/// The folders on disk that lie over the built-in assets, lowest first: the checkout's `assets/`
/// under `cargo play`, then each pack. The app inserts it before any plugin, and it changes when
/// the packs do.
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
    pub fn touches(&self, extension: &str) -> bool {
        let mut extensions = self.paths.iter().filter_map(|path| path.extension());
        extensions.any(|it| it.eq_ignore_ascii_case(extension))
    }
}
