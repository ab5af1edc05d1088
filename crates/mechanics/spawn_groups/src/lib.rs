//! Enemies that start a floor together.

mod band;
mod groups;
mod placing;

use engine::prelude::*;
pub use groups::{Crowds, Group};

static TEXT: TextFile =
    TextFile::new("spawn_groups", include_str!("../../../../assets/text/en/spawn_groups.ftl"));

/// Adds the table of groups, and puts them on new floors.
pub const MECHANIC: Mechanic = Mechanic::new("spawn_groups", plugin);

/// Enemies that start a floor together, each in a role.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_plugins((groups::plugin, placing::plugin, band::plugin));
}
