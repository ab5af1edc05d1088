//! Keeps [`Art`] abreast of the built-in pictures and those in the [`Folders`].

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use presentation::{AssetIndex, Picture};
use session::{Art, Faults, FilesChanged, Folders};

use super::from_pixels;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, refresh.run_if(run_once.or_eager(on_message::<FilesChanged>)));
}

/// A changed picture gets a new handle, so that nothing made from the old one is taken for current.
fn refresh(
    mut changes: MessageReader<FilesChanged>,
    folders: Res<Folders>,
    mut shelf: Local<AssetIndex<Picture>>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut faults: ResMut<Faults>,
) {
    let touched: Vec<_> = changes.read().flat_map(|it| it.paths.clone()).collect();
    shelf.refresh(&folders.0, &touched, |name, picture| match picture {
        Some(Picture { width, height, pixels }) => {
            let mut image = from_pixels(UVec2::new(width, height), pixels);
            // Only sprites are drawn as they are. The rest are copied into an atlas or a panel.
            if !name.starts_with("sprites/") {
                image.asset_usage = RenderAssetUsages::MAIN_WORLD;
            }
            art.0.insert(name.into(), images.add(image));
        }
        None => _ = art.0.remove(name),
    });
    faults.set("pictures", shelf.problems().chain(shelf.strays()).collect());
}
