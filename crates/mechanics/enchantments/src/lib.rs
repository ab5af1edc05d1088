//! Items that differ from others of their kind: enchantments, curses and charges, and the magic that
//! changes them or makes them known.

mod changing;
mod detecting;
mod making;
mod scenario;
mod studying;
mod view;
mod wearing;

use engine::prelude::*;

pub use detecting::is_magic;
pub use making::{Varies, make, roll_item};
pub use view::Enchanted;

static TEXT: TextFile =
    TextFile::new("enchantments", include_str!("../../../../assets/text/en/enchantments.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/enchantments",
    include_str!("../../../../assets/text/en/messages/enchantments.ftl"),
);

/// Adds enchantments, curses and charges.
pub const MECHANIC: Mechanic =
    Mechanic::new("enchantments", plugin).needing(&["loot", "identification", "rolls"]);

/// Enchantments, curses, charges and rust, and the magic that identifies and detects items.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        making::plugin,
        wearing::plugin,
        changing::plugin,
        studying::plugin,
        detecting::plugin,
        scenario::plugin,
        view::plugin,
    ));
}
