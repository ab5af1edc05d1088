//! The places that the tower has swallowed, and the parts that make their curses formidable.

mod growth;
mod resolve;
mod territory;

use engine::prelude::*;
pub use growth::deepen;
pub use resolve::Horror;
pub use territory::{Territory, enter, here, itinerary};

/// Adds territories, bystanders, and the parts `horror`, `resolve` and `grows`.
pub fn plugin(app: &mut App) {
    creatures::add_driver(app, Phase::Enemies, 110, Side::Neutral);
    app.add_plugins((territory::plugin, growth::plugin, resolve::plugin));
}
