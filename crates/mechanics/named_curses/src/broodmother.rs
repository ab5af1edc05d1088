//! The Akaoni Broodmother: slow, heavy and never alone, in a hospital that she has made her nest.

mod adopting;
mod breeding;
mod hospital;
mod nest;

use engine::prelude::*;

/// Adds her layout, her nest, her brood and what her horn does.
pub const MECHANIC: Mechanic = Mechanic::new("broodmother", plugin).needing(&["territories"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/broodmother",
    include_str!("../../../../assets/text/en/messages/broodmother.ftl"),
);

/// The Akaoni Broodmother: her hospital, her nest and her brood.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((adopting::plugin, breeding::plugin, hospital::plugin, nest::plugin));
}
