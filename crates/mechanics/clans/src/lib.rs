//! The playable clans, and the parts of their techniques that plain damage does not cover.

mod barrier;
mod black_flash;
mod clan;
mod customization;
mod ratio;
mod view;

pub use black_flash::{black_flash_chance, black_flashes_landed};
pub use clan::Clan;
pub use customization::{Customization, CustomizationRules};
use engine::prelude::*;
pub use ratio::marks_on;
pub use view::{BlackFlashView, CustomizationView, Marks};

static TEXT: TextFile =
    TextFile::new("clans", include_str!("../../../../assets/text/en/clans.ftl"));

/// Adds the clans, their techniques, customization and Black Flash.
pub const MECHANIC: Mechanic = Mechanic::new("clans", plugin);

static MESSAGES: TextFile =
    TextFile::new("messages/clans", include_str!("../../../../assets/text/en/messages/clans.ftl"));

/// Playable clans, Ratio, barriers, customization and Black Flash.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        clan::plugin,
        ratio::plugin,
        barrier::plugin,
        customization::plugin,
        black_flash::plugin,
    ));
    view::plugin(app);
}
