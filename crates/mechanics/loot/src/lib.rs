//! The sorts of item that lie on floors and fill shops.

mod placing;
mod sorts;
mod view;

use engine::prelude::*;
pub use placing::{price, roll_find};
pub use sorts::{Find, Sort, Usage, is_obvious, sort_of, spill};

static TEXT: TextFile = TextFile::new("loot", include_str!("../../../../assets/text/en/loot.ftl"));

/// Adds the sorts, and lays finds on new floors.
pub const MECHANIC: Mechanic = Mechanic::new("loot", plugin);

/// Sorts of item, and scattering and selling them.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_plugins((sorts::plugin, placing::plugin));
    view::plugin(app);
}
