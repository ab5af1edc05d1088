//! The floor itself: its tiles, its light, and what lies or hangs there.

mod atlas;
mod domains;
mod dressing;
mod glow;
mod ground;
mod light;
mod mood;
mod scatter;
mod scenery;
pub mod surface;
mod tiles;
mod wash;

use bevy::prelude::*;

pub use domains::{Coverage, Drawn};
pub use glow::{Glow, Source};
pub use light::Light;
pub use mood::Mood;
pub use wash::Flares;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        mood::plugin,
        tiles::plugin,
        light::plugin,
        glow::plugin,
        ground::plugin,
        domains::plugin,
        scenery::plugin,
        wash::plugin,
    ));
}
