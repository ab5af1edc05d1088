//! Warnings: attacks that show their tiles before they land, and signs left on the ground.

mod announcing;
mod hazard;
mod omen;
mod signs;

pub use announcing::is_busy;
use engine::prelude::*;
pub use hazard::Hazard;
pub use omen::{Fulfilled, Menace, Omen, announce, announce_hazard, is_pending, pending};
pub use signs::{Sign, clear_signs, leave_sign, signs};

/// Adds omens, hazards and signs.
pub fn plugin(app: &mut App) {
    app.add_section::<Hazard>().add_plugins((omen::plugin, announcing::plugin, signs::plugin));
}
