//! The School: its grounds, the page of each place, and what a run brings back to it.

mod cards;
mod carrying;
mod grounds;
mod homecoming;
mod place;
mod setting_out;

use bevy::prelude::*;
pub use homecoming::Homecoming;
pub use place::PLACE;
pub use setting_out::show as setting_out;

pub fn plugin(app: &mut App) {
    app.add_plugins((grounds::plugin, place::plugin, homecoming::plugin));
}
