//! Monsters that sleep, wake, wander and fight by dice.

mod arrivals;
mod brawling;
mod gait;
mod magic;
mod roam;
mod scaring;
mod sleep;
mod specials;

use engine::prelude::*;

pub use arrivals::{pick_kind, spawn_asleep};
pub use sleep::Dormant;

static TEXT: TextFile =
    TextFile::new("roaming", include_str!("../../../../assets/text/en/roaming.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/roaming",
    include_str!("../../../../assets/text/en/messages/roaming.ftl"),
);

/// Adds the monsters' table, their sleep and their ways.
pub const MECHANIC: Mechanic =
    Mechanic::new("roaming", plugin).needing(&["rolls", "perception", "hoards"]);

/// Which monsters a level has, and how they sleep, wander, move and fight.
#[content::documented]
fn plugin(app: &mut App) {
    creatures::add_moods(app);
    app.add_messages(&MESSAGES).add_plugins((
        arrivals::plugin,
        sleep::plugin,
        gait::plugin,
        specials::plugin,
        brawling::plugin,
        scaring::plugin,
        roam::plugin,
        magic::plugin,
    ));
}
