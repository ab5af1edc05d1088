//! Traps, hidden doors and teleporting.

mod secrets;
mod teleport;
mod traps;

use engine::prelude::*;
pub use secrets::{Secret, Tell, all_tells, hide, is_hidden, secrets, tells, would_search};
pub use teleport::teleport;
pub use traps::is_trap;

/// Adds hidden doors, traps and teleporting.
pub const MECHANIC: Mechanic = Mechanic::new("traps", plugin).needing(&["telegraphs"]);

fn plugin(app: &mut App) {
    app.add_plugins((secrets::plugin, teleport::plugin, traps::plugin));
}

/// Such as "3 tiles".
fn tiles(count: i32) -> String {
    format!("{count} tile{}", if count == 1 { "" } else { "s" })
}
