//! Reading, drinking and zapping.

mod effects;
mod using;
mod view;

use engine::prelude::*;
pub use using::{Use, check_use};
pub use view::{DRINK, READ, ZAP};

static TEXT: TextFile =
    TextFile::new("consumables", include_str!("../../../../assets/text/en/consumables.ftl"));

/// Adds the commands, and the effects that consumables are made of.
pub const MECHANIC: Mechanic = Mechanic::new("consumables", plugin).needing(&["loot"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/consumables",
    include_str!("../../../../assets/text/en/messages/consumables.ftl"),
);

/// Reading, drinking and zapping.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((using::plugin, effects::plugin));
    view::plugin(app);
}
