//! Enemies that start a floor together.

mod band;
mod groups;
mod placing;

pub use band::band_of;
use engine::prelude::*;
pub use groups::{Crowds, Group};

/// Adds the table of groups, and puts them on new floors.
pub fn plugin(app: &mut App) {
    app.add_plugins((groups::plugin, placing::plugin, band::plugin));
}
