//! Perks and relics, and the drafts that offer one of three.
//!
//! `boons` has their content and `held` what the player has. `draft` decides when one is due and
//! what it offers, and `offers` puts it to the player.

mod boons;
mod draft;
mod held;
mod offers;
mod practised;
mod preview;
mod records;
mod scenario;
mod terms;
mod view;

pub use boons::{Boon, Perk, Prerequisites, Rarity, Relic, Style};
pub use draft::{Draft, owe};
use engine::prelude::*;
pub use held::{Held, gain, lift_curse};
pub use view::{BoonView, DraftView, Perks, Relics, StyleView, Styles, describe, styles};

static TEXT: TextFile =
    TextFile::new("drafts", include_str!("../../../../assets/text/en/drafts.ftl"));
static MESSAGES: TextFile = TextFile::new(
    "messages/drafts",
    include_str!("../../../../assets/text/en/messages/drafts.ftl"),
);

/// Adds perks, relics and drafts.
pub const MECHANIC: Mechanic =
    Mechanic::new("drafts", plugin).needing(&["advancement", "treasure", "vows"]);

/// Perks and relics, and the drafts that offer them.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::DraftRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((boons::plugin, held::plugin, draft::plugin, offers::plugin, preview::plugin));
    app.add_plugins((practised::plugin, scenario::plugin, terms::plugin, view::plugin));
}
