//! How a character grows: Birth Points, points, grades, and what a new grade puts on sale.

mod birth;
mod debug;
mod grades;
mod points;
mod scenario;
mod training;
mod view;

pub use birth::{BirthRules, Trait, Traits, Upgrade, give_trait, spend_birth_points};
use engine::prelude::*;
pub use grades::{Advanced, Grade};
pub use points::{Bounty, Progress, afford_points, spend_points, worth};
pub use training::{Lesson, times_upgraded, upgrade_price};
pub use view::{BirthTraits, Lessons, ProgressView, Upgrades};

static TEXT: TextFile =
    TextFile::new("advancement", include_str!("../../../../assets/text/en/advancement.ftl"));

/// Adds Birth Points, points, grades, upgrades and lessons.
pub const MECHANIC: Mechanic = Mechanic::new("advancement", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/advancement",
    include_str!("../../../../assets/text/en/messages/advancement.ftl"),
);

/// Birth Points, points, grades, upgrades and lessons.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((birth::plugin, points::plugin, grades::plugin, training::plugin));
    scenario::plugin(app);
    debug::plugin(app);
    view::plugin(app);
}
