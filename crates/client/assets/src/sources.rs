//! Where Bevy finds files. The default source has the built-in assets, each read from the checkout
//! if that has it. Each of the [`Folders`] is a source too.

use std::path::{Path, PathBuf};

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

/// A built-in file, unless the path is a pack's or the checkout's copy may differ. It reads neither.
pub(crate) fn as_built(path: &AssetPath) -> Option<&'static [u8]> {
    let bytes = presentation::built_in(path.path())?;
    let built = std::env::current_exe().and_then(|it| it.metadata()?.modified()).ok()?;
    let is_edited = checkout().join(path.path()).metadata().is_ok_and(|file| {
        file.len() != bytes.len() as u64 || !file.modified().is_ok_and(|at| at < built)
    });
    (*path.source() == AssetSourceId::Default && !is_edited).then_some(bytes)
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
