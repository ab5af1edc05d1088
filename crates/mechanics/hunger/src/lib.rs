//! Food, and what comes of going without.

mod belly;
mod calm;
mod fainting;
mod food;

pub use belly::{Appetite, HungerRules, appetite, drain, food_left, nourish, step};
pub use calm::regained;
use engine::prelude::*;
pub use food::{Feeds, eat};

/// Adds hunger, food and the `eat` command.
pub fn plugin(app: &mut App) {
    app.add_plugins((belly::plugin, calm::plugin, fainting::plugin, food::plugin));
}
