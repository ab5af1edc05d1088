//! The Cursed Pachinko Machine: points buy balls, a peg field pays more balls, and prizes turn
//! balls back into points.

mod board;
mod field;
mod machine;
mod orders;
mod physics;
mod records;
mod tray;
mod trial;
mod view;

pub use board::{Board, Peg};
use engine::prelude::*;
pub use field::PegField;
pub use machine::{Machine, PachinkoRules, stands_at_machine};
pub use physics::{Flight, Waypoint};
pub use tray::{Prize, Tray};
pub use trial::{layouts, trial};
pub use view::{MachineView, PachinkoView, PrizeView};

static TEXT: TextFile =
    TextFile::new("pachinko", include_str!("../../../../assets/text/en/pachinko.ftl"));

/// Adds pachinko.
pub const MECHANIC: Mechanic =
    Mechanic::new("pachinko", plugin).needing(&["advancement"]).with_tools(&[trial::TOOL]);

static MESSAGES: TextFile = TextFile::new(
    "messages/pachinko",
    include_str!("../../../../assets/text/en/messages/pachinko.ftl"),
);

/// The machines that turn points into balls, and balls into prizes.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::PachinkoRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((field::plugin, machine::plugin, tray::plugin, orders::plugin));
    view::plugin(app);
}
