//! The floor itself: its tiles, its light, and what lies or hangs there.

mod domains;
mod light;
mod scenery;
mod surface;
mod tiles;
mod wash;

use bevy::prelude::*;

pub use light::Light;
pub use wash::Flares;

pub fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, light::plugin, domains::plugin, scenery::plugin, wash::plugin));
}
