//! Experience levels, Strength and natural healing.

mod experience;
mod healing;
mod monsters;
mod scenario;
mod strength;
mod view;

use engine::prelude::*;

pub use experience::level;
pub use view::GrowthView;

static TEXT: TextFile =
    TextFile::new("levelling", include_str!("../../../../assets/text/en/levelling.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/levelling",
    include_str!("../../../../assets/text/en/messages/levelling.ftl"),
);

/// Adds experience levels, Strength and natural healing.
pub const MECHANIC: Mechanic = Mechanic::new("levelling", plugin).needing(&["rolls"]);

/// Experience levels, Strength, natural healing, and the health of monsters.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        experience::plugin,
        monsters::plugin,
        strength::plugin,
        healing::plugin,
        scenario::plugin,
        view::plugin,
    ));
}
