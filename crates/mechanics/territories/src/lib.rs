//! The places that the tower has swallowed, and the parts that make their curses formidable.

mod fixtures;
mod growth;
mod resolve;
mod restraint;
mod territory;
mod thrall;

use engine::prelude::*;
pub use growth::deepen;
pub use resolve::Horror;
pub use territory::{Territory, enter, here, itinerary};
pub use thrall::{Thrall, is_lost};

/// Adds territories, their fixtures, bystanders, and the parts that named curses share.
pub fn plugin(app: &mut App) {
    creatures::add_driver(app, Phase::Enemies, 110, Side::Neutral);
    app.add_plugins((territory::plugin, growth::plugin, resolve::plugin));
    app.add_plugins((restraint::plugin, fixtures::plugin, thrall::plugin));
}
