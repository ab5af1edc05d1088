//! Summoned allies: calling them, keeping them, and how they fight.

mod bond;
mod commands;
mod exploding;
mod hunting;
mod lending;
mod per_enemy;
mod scenario;
mod summoning;
mod totality;
mod view;
mod wounds;

pub use bond::{adopt, master_of};
use engine::prelude::*;
pub use totality::totality;
pub use view::TotalityView;

static TEXT: TextFile =
    TextFile::new("shikigami", include_str!("../../../../assets/text/en/shikigami.ftl"));

/// Adds shikigami.
pub const MECHANIC: Mechanic = Mechanic::new("shikigami", plugin);

/// Adds orders for shikigami, what a master lends them, and wounds that last.
pub const COMMANDS: Mechanic =
    Mechanic::new("shikigami_commands", commanding).needing(&["shikigami", "conditions"]);

/// Orders for summons, what their master lends them, and wounds that last.
#[content::documented]
fn commanding(app: &mut App) {
    app.add_plugins((commands::plugin, lending::plugin, wounds::plugin));
}

static MESSAGES: TextFile = TextFile::new(
    "messages/shikigami",
    include_str!("../../../../assets/text/en/messages/shikigami.ftl"),
);

/// Summons, their upkeep and how they fight.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        bond::plugin,
        summoning::plugin,
        hunting::plugin,
        exploding::plugin,
        per_enemy::plugin,
        totality::plugin,
    ));
    scenario::plugin(app);
    view::plugin(app);
}
