//! Summoned allies: calling them, keeping them, and how they fight.

mod bond;
mod hunting;
mod summoning;

pub use bond::adopt;
use engine::prelude::*;

/// Adds shikigami.
pub fn plugin(app: &mut App) {
    app.add_plugins((bond::plugin, summoning::plugin, hunting::plugin));
}
