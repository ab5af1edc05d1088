//! The mode of the dungeon: one rogue goes down for an amulet, and wins by carrying it back up.

mod hunches;
mod journey;
mod layout;
mod levels;
mod maze;
mod quest;
mod stocking;
mod view;

use engine::prelude::*;

pub use view::{LevelPlan, QuestView};

static TEXT: TextFile =
    TextFile::new("amulet", include_str!("../../../../assets/text/en/amulet.ftl"));

/// Makes the dungeon the ruleset's mode.
pub const MECHANIC: Mechanic =
    Mechanic::new("amulet", plugin).needing(&["hunger", "darkness", "unmarked_traps", "roaming"]);

/// The mode that fetches an amulet, and the levels that lie on the way.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_plugins((
        quest::plugin,
        journey::plugin,
        layout::plugin,
        levels::plugin,
        stocking::plugin,
        view::plugin,
    ));
}
