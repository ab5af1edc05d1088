//! Keeps [`Art`] abreast of the pictures.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use presentation::{Picture, PngFile};
use session::{Art, Phase};

use crate::{Replaced, stack};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(stack::plugin::<PngFile>).add_systems(Update, follow.before(Phase::Input));
}

/// Each version of a sprite gets a new handle, so that nothing made from the old one is taken for current.
fn follow(
    mut changes: MessageReader<Replaced<PngFile>>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
) {
    for Replaced { name, value } in changes.read() {
        art.files.remove(name);
        art.sprites.remove(name);
        let Some((file, _)) = value else { continue };
        art.files.insert(name.clone(), file.clone());
        if name.starts_with("sprites/") {
            art.sprites.insert(name.clone(), images.add(image(file.picture())));
        }
    }
}

fn image(Picture { width, height, pixels }: Picture) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixels, format, usage)
}
