//! Enemies that sleep, wander and arrive late.

mod calling;
mod habits;
mod latecomers;
mod natives;
mod no_reward;
mod placid;
mod roaming;

use engine::prelude::*;
pub use habits::LonerPlacement;
pub use natives::{Arrivals, Habit, Loners, Native, Wildlife, roll_health};

static TEXT: TextFile =
    TextFile::new("wildlife", include_str!("../../../../assets/text/en/wildlife.ftl"));

/// Adds the table of ordinary kinds, their habits, and latecomers.
pub const MECHANIC: Mechanic =
    Mechanic::new("wildlife", plugin).needing(&["advancement", "conditions"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/wildlife",
    include_str!("../../../../assets/text/en/messages/wildlife.ftl"),
);

/// The table of ordinary kinds, their habits, and latecomers.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((natives::plugin, calling::plugin, no_reward::plugin)).add_plugins((
        habits::plugin,
        placid::plugin,
        roaming::plugin,
        latecomers::plugin,
    ));
}
