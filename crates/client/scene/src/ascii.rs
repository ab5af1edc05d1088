//! The map in glyphs. The floor's light, figures and effects go on as they do for the tiles, on a
//! layer that the camera then leaves out. Each frame they are read and written on a [`Page`].

mod ascii_render;
mod cell;
mod domains;
mod figures;
mod flashes;
mod floor;
mod forms;
mod glyph_mesh;
mod lamps;
mod marks;
mod noise;
mod page;
mod terrain;
mod typeface;

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use session::{MapDisplay, Run, Screen};

use crate::Draw;
use crate::camera::place_camera;
use page::Page;

/// What the camera sees in ASCII.
pub const LAYER: RenderLayers = RenderLayers::layer(1);

pub fn plugin(app: &mut App) {
    let writing = (
        page::turn,
        floor::survey,
        floor::write,
        domains::write,
        flashes::light,
        marks::write_omens,
        marks::write_aim,
        marks::write_pointers,
        flashes::write,
        figures::write,
        flashes::write_words,
        ascii_render::print,
    );
    let is_shown = is_on.and_then(in_state(Screen::Playing)).and_then(resource_exists::<Run>);
    app.add_plugins(ascii_render::plugin)
        .init_resource::<Page>()
        .init_resource::<floor::Floor>()
        .add_systems(
            Update,
            writing.chain().run_if(is_shown).after(place_camera).in_set(Draw::Present),
        );
}

/// Whether the map is drawn in glyphs.
pub fn is_on(display: MapDisplay) -> bool {
    display.is_ascii()
}
