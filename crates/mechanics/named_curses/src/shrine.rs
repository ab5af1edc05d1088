//! The Hanging Shrine: a boss that is a building, at the end of a processional way.

mod hauling;
mod nooses;
mod phases;
mod procession;
mod seal;
mod stripes;
mod veil;

use engine::prelude::*;

/// Adds its layout, its phases, its veil, its ropes and the seal on its stairs.
pub const MECHANIC: Mechanic = Mechanic::new("shrine", plugin).needing(&["territories"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/shrine",
    include_str!("../../../../assets/text/en/messages/shrine.ftl"),
);

/// The Hanging Shrine: its processional way, its phases, its veil and its ropes.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        hauling::plugin,
        nooses::plugin,
        phases::plugin,
        procession::plugin,
        seal::plugin,
        stripes::plugin,
        veil::plugin,
    ));
}
