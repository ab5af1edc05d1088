//! The places that the tower has swallowed, and the parts that make their curses formidable.

mod debug;
mod fixtures;
mod growth;
mod named_curse;
mod qualities;
mod records;
mod resolve;
mod restraint;
mod scenario;
mod territory;
mod thrall;
mod view;

use engine::prelude::*;
pub use growth::deepen;
pub use named_curse::NamedCurse;
pub use qualities::RESOLVE;
pub use view::TerritoryView;

pub use territory::{Bypassed, Sought, Territory, enter, here, itinerary};
pub use thrall::{Thrall, is_lost};

static TEXT: TextFile =
    TextFile::new("territories", include_str!("../../../../assets/text/en/territories.ftl"));

/// After the enemies.
const BYSTANDERS_ACT: i32 = 110;

/// Adds territories, their fixtures, bystanders, and the parts that named curses share.
pub const MECHANIC: Mechanic = Mechanic::new("territories", plugin).needing(&["telegraphs"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/territories",
    include_str!("../../../../assets/text/en/messages/territories.ftl"),
);

/// The floors that are other places, bystanders, and what makes a curse grow and last.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::TerritoriesRecords);
    app.add_messages(&MESSAGES);
    creatures::add_driver(app, Phase::Enemies, BYSTANDERS_ACT, Side::Neutral);
    app.add_plugins((territory::plugin, growth::plugin, resolve::plugin));
    app.add_plugins((named_curse::plugin, restraint::plugin, fixtures::plugin, thrall::plugin));
    scenario::plugin(app);
    view::plugin(app);
    debug::plugin(app);
}
