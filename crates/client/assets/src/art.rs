//! Keeps [`Art`] abreast of the pictures.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use presentation::Picture;
use session::{Art, Phase};

use crate::stack::Keep;
use crate::{Replaced, stack};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(stack::plugin::<Picture>).add_systems(Update, follow.before(Phase::Input));
}

/// Each version gets a new handle, so that nothing made from the old one is taken for current.
impl Keep for Picture {
    const OWNER: &str = "pictures";
    type Kept = Handle<Image>;

    fn keep(self, name: &str, images: &mut Assets<Image>) -> Handle<Image> {
        // Only sprites are drawn as they are. The rest are copied into an atlas or a panel.
        let usage = if name.starts_with("sprites/") {
            RenderAssetUsages::default()
        } else {
            RenderAssetUsages::MAIN_WORLD
        };
        let size = Extent3d { width: self.width, height: self.height, depth_or_array_layers: 1 };
        images.add(Image::new(
            size,
            TextureDimension::D2,
            self.pixels,
            TextureFormat::Rgba8UnormSrgb,
            usage,
        ))
    }
}

fn follow(mut changes: MessageReader<Replaced<Handle<Image>>>, mut art: ResMut<Art>) {
    for Replaced { name, value } in changes.read() {
        match value {
            Some((picture, _)) => art.0.insert(name.clone(), picture.clone()),
            None => art.0.remove(name),
        };
    }
}
