//! Keeps [`Art`] abreast of the pictures.

use std::path::Path;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use presentation::{Medium, Picture, PngFile};
use session::{Art, Phase};

use crate::{Replaced, sources, stack};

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
        let mut keep = |name: &str, file: Option<&PngFile>| {
            art.files.remove(name);
            art.sprites.remove(name);
            art.files.extend(file.map(|file| (name.into(), file.clone())));
            if let Some(file) = file.filter(|_| name.starts_with("sprites/")) {
                art.sprites.insert(name.into(), images.add(image(file.picture())));
            }
        };
        keep(name, value.as_ref().map(|(file, _)| file));
        // A built-in entry that has made way for a pack's own keeps its picture.
        let within = format!("{name}.png");
        let is_own =
            |file: &Path| file == Path::new(&within) || file.starts_with(sources::checkout());
        let hidden =
            value.iter().find(|(_, file)| !is_own(file)).and(presentation::built_in(&within));
        let hidden = hidden.and_then(|bytes| PngFile::decode(bytes.into()).ok());
        keep(
            &name.replacen('/', &format!("/{}", rules::plugin::content::Renamed::BUILT_IN), 1),
            hidden.as_ref(),
        );
    }
}

fn image(Picture { width, height, pixels }: Picture) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixels, format, usage)
}
