//! Warnings: attacks that show their tiles before they land, and signs left on the ground.

mod announcing;
mod hazard;
mod scenario;
mod signs;
mod telegraph;
mod view;

pub use announcing::{add_announcing_tactic, is_busy};
use engine::prelude::*;
pub use hazard::Hazard;
pub use scenario::WrittenSigns;
pub use signs::{Sign, clear_signs, leave_sign, signs};
pub use telegraph::{Attack, Landed, Telegraph, announce, announce_hazard, is_pending, pending};
pub use view::{TelegraphView, Telegraphs};

static TEXT: TextFile =
    TextFile::new("telegraphs", include_str!("../../../../assets/text/en/telegraphs.ftl"));

/// Adds telegraphs, hazards and signs.
pub const MECHANIC: Mechanic = Mechanic::new("telegraphs", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/telegraphs",
    include_str!("../../../../assets/text/en/messages/telegraphs.ftl"),
);

/// Attacks that show their tiles before they land, hazards and signs.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    engine::add_cause_names(app, |world, names| {
        for (id, hazard) in world.table::<Hazard>().iter() {
            names.add("hazards", id.as_str(), [&hazard.look.name]);
        }
    });
    app.add_section::<Hazard>().add_plugins((telegraph::plugin, announcing::plugin, signs::plugin));
    scenario::plugin(app);
    view::plugin(app);
}
