//! Gold, what monsters carry, and what they steal.

mod carrying;
mod gold;
mod stealing;

use engine::prelude::*;

pub use carrying::{Barren, pocket_gold};
pub use gold::{Gold, heap};

static TEXT: TextFile =
    TextFile::new("hoards", include_str!("../../../../assets/text/en/hoards.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/hoards",
    include_str!("../../../../assets/text/en/messages/hoards.ftl"),
);

/// Adds heaps of gold that grow with depth, and monsters that carry and steal things.
pub const MECHANIC: Mechanic =
    Mechanic::new("hoards", plugin).needing(&["treasure", "enchantments"]);

/// Heaps of gold, what monsters carry, and thieves that vanish.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES).add_plugins((gold::plugin, carrying::plugin, stealing::plugin));
}
