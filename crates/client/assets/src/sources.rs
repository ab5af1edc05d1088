//! Where Bevy finds files. The default source has the built-in assets, each read from the checkout
//! if that has it. A second source has the files of the [`Folders`](session::Folders).

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::asset::AssetPath;
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
};
use bevy::prelude::*;

const PACKS: &str = "packs";

/// Installs the sources. Add it before Bevy's own plugins.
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
    app.register_asset_source(PACKS, AssetSourceBuilder::new(|| Box::new(InFolders)));
}

/// The folder from which the default source reads what it can.
pub(crate) fn checkout() -> PathBuf {
    FileAssetReader::get_base_path().join("assets")
}

/// Each folder that has been in use, with its reader. Bevy takes no new source once it runs, so
/// a path in the one source begins with a place in this list.
fn readers() -> MutexGuard<'static, Vec<(PathBuf, &'static FileAssetReader)>> {
    static ALL: Mutex<Vec<(PathBuf, &FileAssetReader)>> = Mutex::new(Vec::new());
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The path of a file within a folder.
pub(crate) fn in_folder(folder: &Path, path: &Path) -> AssetPath<'static> {
    let mut readers = readers();
    let index = readers.iter().position(|it| it.0 == folder).unwrap_or_else(|| {
        // Bevy would take a relative path from beside the program.
        let reader = FileAssetReader::new(std::path::absolute(folder).unwrap_or(folder.into()));
        readers.push((folder.into(), Box::leak(Box::new(reader))));
        readers.len() - 1
    });
    AssetPath::from_path_buf(Path::new(&index.to_string()).join(path)).with_source(PACKS)
}

struct InFolders;

impl AssetReader for InFolders {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let mut steps = path.components();
        let index = steps.next().and_then(|it| it.as_os_str().to_str()?.parse::<usize>().ok());
        let reader = index.and_then(|index| Some(readers().get(index)?.1));
        reader.ok_or_else(|| AssetReaderError::NotFound(path.into()))?.read(steps.as_path()).await
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<Box<dyn Reader>, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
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
        let taken = [in_folder("pack".as_ref(), file), own.clone(), own]
            .map(|it| unread.take(&it).is_some());
        assert_eq!(taken, [false, true, false]);
    }
}
