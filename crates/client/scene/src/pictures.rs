//! The pictures of things on the map, and the few that are drawn by code.

mod font;
mod shapes;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use rules::{Colour, Look};
use session::Art;

pub use font::{glyph_tile, lettering};
pub use shapes::Shapes;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shapes>().init_resource::<Glyphs>();
}

/// The stand-ins made so far for missing sprites.
#[derive(Resource, Default)]
struct Glyphs(HashMap<(char, [u8; 3]), Handle<Image>>);

/// Finds the picture for something on the map.
#[derive(SystemParam)]
pub struct Sprites<'w> {
    art: Res<'w, Art>,
    glyphs: ResMut<'w, Glyphs>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sprites<'_> {
    /// The sprite with this name, if there is one.
    pub fn named(&self, name: &str) -> Option<Handle<Image>> {
        self.art.sprite(name).cloned()
    }

    /// A look's sprite, or else its glyph.
    pub fn of(&mut self, look: &Look) -> Handle<Image> {
        self.named(&look.art).unwrap_or_else(|| {
            let draw = || self.images.add(glyph_tile(look.glyph, look.colour));
            self.glyphs.0.entry((look.glyph, look.colour.0)).or_insert_with(draw).clone()
        })
    }
}

/// A picture from the sRGB colour and alpha of each pixel.
pub fn paint(size: UVec2, pixel: impl Fn(IVec2) -> [u8; 4]) -> Image {
    let points = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y).as_ivec2()));
    from_pixels(size, points.flat_map(pixel).collect())
}

/// A picture from the same bytes, row by row.
pub fn from_pixels(size: UVec2, bytes: Vec<u8>) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// An opaque pixel.
pub fn solid(Colour([red, green, blue]): Colour) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
