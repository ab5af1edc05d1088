//! The playable clans, and the parts of their techniques that plain damage does not cover.

mod clan;
mod ratio;

pub use clan::Clan;
use engine::prelude::*;

/// Adds the clans and their techniques.
pub fn plugin(app: &mut App) {
    app.add_plugins((clan::plugin, ratio::plugin));
}
