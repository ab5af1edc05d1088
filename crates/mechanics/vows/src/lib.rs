//! Binding vows: power for a price.

mod records;
mod scenario;
mod view;
mod vow;

use engine::prelude::*;
pub use view::{VowView, Vows};
pub use vow::{Vow, can_swear, suppose, swear, taken_vows};

static TEXT: TextFile = TextFile::new("vows", include_str!("../../../../assets/text/en/vows.ftl"));

/// Adds binding vows.
pub const MECHANIC: Mechanic = Mechanic::new("vows", plugin);

static MESSAGES: TextFile =
    TextFile::new("messages/vows", include_str!("../../../../assets/text/en/messages/vows.ftl"));

/// Binding vows.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::VowsRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((vow::plugin, scenario::plugin));
    view::plugin(app);
}
