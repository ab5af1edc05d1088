//! Reading, drinking and zapping.

mod effects;
mod using;

use engine::prelude::*;
pub use using::{Use, check_use, line_of_sight, spill};

/// Adds the commands, and the effects that consumables are made of.
pub fn plugin(app: &mut App) {
    app.add_plugins((using::plugin, effects::plugin));
}
