//! What the map, the panels and the controls tell each other.

use std::collections::BTreeMap;

use bevy::camera::CameraMainTextureUsages;
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use presentation::PngFile;
use rules::Pos;

use crate::Run;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Inspection>()
        .init_resource::<MapViewport>()
        .init_resource::<MapProjection>()
        .init_resource::<Art>()
        .add_message::<ViewChange>();
}

/// The map's camera and the panels' draw on one picture only while both have this.
pub fn shared_picture() -> CameraMainTextureUsages {
    CameraMainTextureUsages::default().with(TextureUsages::COPY_DST)
}

/// The tile pinned for the inspection panel.
#[derive(Resource, Default)]
pub struct Inspection(pub Option<Pos>);

impl Inspection {
    /// Pins it to a tile if the player knows that, and otherwise clears it.
    pub fn pin(world: &mut World, tile: Option<Pos>) {
        let known = tile.filter(|&tile| world.resource::<Run>().seen.map.terrain(tile).is_some());
        world.resource_mut::<Self>().0 = known;
    }
}

/// Where the panels leave room for the map. The interface writes it each frame.
#[derive(Resource, Default)]
pub struct MapViewport {
    /// In the window's logical pixels, from its top left corner. Empty means the whole window.
    pub rect: Rect,
    /// The part of that which no plaque, gauge, warning or card covers.
    pub clear: Rect,
    /// The part of that which lies beside the inspection panel, or all of it.
    pub beside_inspection: Rect,
    /// Whether cards stand over one side of the map.
    pub has_cards: bool,
    /// Whether a floating panel or modal has the pointer, so that the map must ignore it.
    pub pointer_taken: bool,
    /// Whether a text field has the keyboard.
    pub keyboard_taken: bool,
}

/// Where the camera last drew the map, in the window's logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct MapProjection {
    /// The part of the window that shows the map. Empty while none does.
    pub area: Rect,
    /// The top left corner of tile 0,0.
    pub origin: Vec2,
    /// The width and height of a tile, which differ in ASCII.
    pub tile: Vec2,
}

impl MapProjection {
    /// The tile under a point of the window; none outside the map's area.
    pub fn tile_at(&self, point: Vec2) -> Option<Pos> {
        let tile = ((point - self.origin) / self.tile).floor().as_ivec2();
        (!self.area.is_empty() && self.area.contains(point)).then(|| Pos::new(tile.x, tile.y))
    }
}

/// A request to the camera.
#[derive(Message, Clone, Copy, Debug)]
pub enum ViewChange {
    /// Come closer by this many steps, or go back if it is negative.
    Zoom(isize),
    /// Drag the map by this many logical pixels.
    Pan(Vec2),
}

/// The loaded pictures, by their path in lower case without the extension: `sprites/ronin`.
#[derive(Resource, Default)]
pub struct Art {
    /// All of them, to be decoded by whoever copies one into an atlas or a panel.
    pub files: BTreeMap<String, PngFile>,
    /// Those that the map draws as they are.
    pub sprites: BTreeMap<String, Handle<Image>>,
}

impl Art {
    /// The file with this path, in any letter case.
    pub fn file(&self, path: &str) -> Option<&PngFile> {
        named(&self.files, &path.to_lowercase())
    }

    /// The sprite with this name, in any letter case.
    pub fn sprite(&self, name: &str) -> Option<&Handle<Image>> {
        named(&self.sprites, &format!("sprites/{name}").to_lowercase())
    }
}

/// An entry that was kept apart from another has the picture of the id that it was written with.
fn named<'a, T>(all: &'a BTreeMap<String, T>, path: &str) -> Option<&'a T> {
    all.get(path).or_else(|| {
        let (folder, name) = path.split_once('/')?;
        all.get(&format!("{folder}/{}", rules::plugin::content::Renamed::as_written(name)))
    })
}
