//! Traps, hidden doors and teleporting.

mod blind_search;
mod mishaps;
mod records;
mod scenario;
mod secrets;
mod teleport;
mod traps;
mod view;

pub use blind_search::Searches;
use engine::prelude::*;
pub use secrets::{
    Secret, Tell, all_tells, hide, is_hidden, secrets, tells, uncover, would_search,
};
pub use teleport::teleport;
pub use traps::is_trap;
pub use view::{TellView, Tells};

static TEXT: TextFile =
    TextFile::new("traps", include_str!("../../../../assets/text/en/traps.ftl"));

/// Adds hidden doors, traps and teleporting.
pub const MECHANIC: Mechanic = Mechanic::new("traps", plugin).needing(&["telegraphs"]);

/// Adds the same with no tells, so that only searching finds a secret, and only by chance. The mode
/// hides them.
pub const UNMARKED: Mechanic = Mechanic::new("unmarked_traps", unmarked_plugin);

static MESSAGES: TextFile =
    TextFile::new("messages/traps", include_str!("../../../../assets/text/en/messages/traps.ftl"));

/// Hidden doors, traps, their tells, searching and teleporting.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_plugins((secrets::with_tells, common, scenario::write_tells));
}

/// Hidden doors and traps that searching finds by chance, and teleporting.
#[content::documented]
fn unmarked_plugin(app: &mut App) {
    app.add_plugins((blind_search::plugin, mishaps::plugin, common));
}

fn common(app: &mut App) {
    views::add_records(app, &records::TrapsRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((
        secrets::plugin,
        teleport::plugin,
        traps::plugin,
        scenario::plugin,
        view::plugin,
    ));
}
