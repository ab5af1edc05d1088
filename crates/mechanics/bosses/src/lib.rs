//! Bosses: sorcerers who seal a floor until their key is taken.

mod gate;
mod lairs;
mod power;
mod scenario;
mod standing;
mod tactics;
mod view;

use engine::prelude::*;
pub use gate::{Gate, seal_floor};
pub use lairs::{Keepers, Lair, LairRules, check_key};
pub use power::{Boss, boss_power, empower, gifts, is_boss, is_boss_kind};
pub use view::{BossPower, GateView, Guarded};

static TEXT: TextFile =
    TextFile::new("bosses", include_str!("../../../../assets/text/en/bosses.ftl"));

/// Adds bosses, keys and gates.
pub const MECHANIC: Mechanic = Mechanic::new("bosses", plugin).needing(&["advancement"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/bosses",
    include_str!("../../../../assets/text/en/messages/bosses.ftl"),
);

/// Power, lairs, keys, gates and victory.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        power::plugin,
        lairs::plugin,
        gate::plugin,
        tactics::plugin,
        standing::plugin,
    ));
    scenario::plugin(app);
    view::plugin(app);
}
