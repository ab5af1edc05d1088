//! The Hanging Shrine: a boss that is a building, at the end of a processional way.

mod nooses;
mod procession;
mod seal;
mod stripes;
mod veil;

use engine::prelude::*;

/// Adds its layout, its veil, its ropes and the seal on its stairs.
pub const MECHANIC: Mechanic = Mechanic::new("shrine", plugin).needing(&["territories", "phases"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/shrine",
    include_str!("../../../../assets/text/en/messages/shrine.ftl"),
);

/// The Hanging Shrine: its processional way, its veil and its ropes.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        nooses::plugin,
        procession::plugin,
        seal::plugin,
        stripes::plugin,
        veil::plugin,
    ));
}
