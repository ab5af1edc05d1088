//! Assets are built into the program, so it runs from anywhere. A file on disk takes precedence,
//! so an artist needs no compiler.

use std::collections::BTreeSet;
use std::path::Path;

use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
    SliceReader,
};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// Installs the reader of assets. Add it before Bevy's own plugins.
pub fn asset_source(app: &mut App) {
    let reader = AssetSourceBuilder::new(|| Box::new(DiskFirst(FileAssetReader::new(FOLDER))));
    app.register_asset_source(AssetSourceId::Default, reader);
}

const FOLDER: &str = "assets";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../assets");

/// The names of the pictures, built in or on disk, such as `sprites/ronin`.
pub fn picture_names() -> BTreeSet<String> {
    let root = FileAssetReader::get_base_path().join(FOLDER);
    let mut names = BTreeSet::new();
    let mut folders: Vec<_> = BUILT_IN.dirs().collect();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let built_in = folder.files().map(|file| file.path().to_owned());
        let on_disk = root.join(folder.path()).read_dir().into_iter().flatten().flatten();
        let files = built_in.chain(on_disk.map(|entry| entry.path()));
        names.extend(files.filter_map(|file| {
            let stem = file.file_name()?.to_str()?.strip_suffix(".png")?;
            // In an asset's path, `#` would begin a label.
            (!stem.contains('#')).then(|| format!("{}/{stem}", folder.path().display()))
        }));
    }
    names
}

/// A RON asset. A file on disk that cannot be read is reported, and the built-in one serves.
pub fn read_ron<T: DeserializeOwned + Default>(name: &str) -> T {
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
    let parse = |text: String| {
        options.from_str(&text).inspect_err(|error| warn!("{FOLDER}/{name}:{error}")).ok()
    };
    texts(name).find_map(parse).unwrap_or_default()
}

/// The copies of a text asset, the one on disk first.
fn texts(name: &str) -> impl Iterator<Item = String> {
    let on_disk = std::fs::read_to_string(FileAssetReader::get_base_path().join(FOLDER).join(name));
    let built_in = BUILT_IN.get_file(name).and_then(|file| file.contents_utf8());
    on_disk.into_iter().chain(built_in.map(str::to_owned))
}

struct DiskFirst(FileAssetReader);

impl AssetReader for DiskFirst {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let reader: Box<dyn Reader> = match self.0.read(path).await {
            Ok(file) => Box::new(file),
            Err(error) => {
                Box::new(SliceReader::new(BUILT_IN.get_file(path).ok_or(error)?.contents()))
            }
        };
        Ok(reader)
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.0.read_meta(path).await
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        self.0.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(BUILT_IN.get_dir(path).is_some() || self.0.is_directory(path).await?)
    }
}
