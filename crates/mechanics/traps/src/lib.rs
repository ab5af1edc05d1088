//! Traps, hidden doors and teleporting.

mod records;
mod scenario;
mod secrets;
mod teleport;
mod traps;
mod view;

use engine::prelude::*;
pub use secrets::{Secret, Tell, all_tells, hide, is_hidden, secrets, tells, would_search};
pub use teleport::teleport;
pub use traps::is_trap;
pub use view::{TellView, Tells};

static TEXT: TextFile =
    TextFile::new("traps", include_str!("../../../../assets/text/en/traps.ftl"));

/// Adds hidden doors, traps and teleporting.
pub const MECHANIC: Mechanic = Mechanic::new("traps", plugin).needing(&["telegraphs"]);

static MESSAGES: TextFile =
    TextFile::new("messages/traps", include_str!("../../../../assets/text/en/messages/traps.ftl"));

/// Hidden doors, traps, their tells, searching and teleporting.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::TrapsRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((secrets::plugin, teleport::plugin, traps::plugin));
    scenario::plugin(app);
    view::plugin(app);
}
