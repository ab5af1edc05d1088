//! Where Bevy finds the shaders: in the checkout if there is one, and else built in.

use std::path::Path;

use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
    SliceReader,
};
use bevy::prelude::*;

/// Installs the reader of assets. Add it before Bevy's own plugins.
pub fn asset_source(app: &mut App) {
    let reader = AssetSourceBuilder::new(|| Box::new(DiskFirst(FileAssetReader::new(FOLDER))));
    app.register_asset_source(AssetSourceId::Default, reader);
}

const FOLDER: &str = "assets";

struct DiskFirst(FileAssetReader);

impl AssetReader for DiskFirst {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let reader: Box<dyn Reader> = match self.0.read(path).await {
            Ok(file) => Box::new(file),
            Err(error) => Box::new(SliceReader::new(presentation::built_in(path).ok_or(error)?)),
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
        self.0.is_directory(path).await
    }
}
