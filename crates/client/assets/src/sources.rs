//! Where Bevy finds files. The default source has the built-in assets, each read from the checkout
//! if that has it. Each of the [`Folders`] is a source too.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bevy::asset::AssetPath;
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
};
use bevy::prelude::*;
use session::Folders;

/// Installs the sources. Add it after inserting [`Folders`], and before Bevy's own plugins.
pub fn sources(app: &mut App) {
    let root = Dir::default();
    for (path, bytes) in presentation::all_built_in() {
        root.insert_asset(path, bytes);
    }
    let built_in = move || -> Box<dyn bevy::asset::io::ErasedAssetReader> {
        Box::new(DiskFirst(
            FileAssetReader::new(checkout()),
            MemoryAssetReader { root: root.clone() },
        ))
    };
    app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::new(built_in));
    for (index, folder) in app.world().resource::<Folders>().0.clone().into_iter().enumerate() {
        // Bevy would take a relative path from beside the program.
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let source = AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&folder)));
        app.register_asset_source(index.to_string(), source);
    }
}

/// The folder from which the default source reads what it can.
pub(crate) fn checkout() -> PathBuf {
    FileAssetReader::get_base_path().join("assets")
}

/// The path of a file within the folder that has this place among the [`Folders`].
pub(crate) fn in_folder(index: usize, path: &Path) -> AssetPath<'static> {
    AssetPath::from_path_buf(path.into()).with_source(index.to_string())
}

/// Hands out the built-in files that the checkout has not changed since the build, without reading them.
#[derive(Default)]
pub(crate) struct UnreadBuiltIns(Mutex<HashSet<AssetPath<'static>>>);

impl UnreadBuiltIns {
    /// Only once for each. A second load follows an edit, which may have kept the size and the date.
    pub fn take(&self, path: &AssetPath<'static>) -> Option<&'static [u8]> {
        let bytes = presentation::built_in(path.path())?;
        let built = std::env::current_exe().and_then(|it| it.metadata()?.modified()).ok()?;
        let is_edited = checkout().join(path.path()).metadata().is_ok_and(|file| {
            file.len() != bytes.len() as u64 || !file.modified().is_ok_and(|at| at < built)
        });
        let is_first = self.0.lock().ok()?.insert(path.clone());
        (is_first && *path.source() == AssetSourceId::Default && !is_edited).then_some(bytes)
    }
}

struct DiskFirst(FileAssetReader, MemoryAssetReader);

impl AssetReader for DiskFirst {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let reader: Box<dyn Reader> = match self.0.read(path).await {
            Ok(file) => Box::new(file),
            Err(_) => Box::new(self.1.read(path).await?),
        };
        Ok(reader)
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.1.read_meta(path).await
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        self.1.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        self.1.is_directory(path).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reload_and_a_file_of_a_pack_are_always_read() {
        let (unread, file) = (UnreadBuiltIns::default(), Path::new("sounds/music/menu.ogg"));
        let own = AssetPath::from_path_buf(file.into());
        let taken = [in_folder(0, file), own.clone(), own].map(|it| unread.take(&it).is_some());
        assert_eq!(taken, [false, true, false]);
    }
}
