//! A pack of limited slots, dropping and throwing.

mod records;
mod slots;
mod throwing;
mod view;

use engine::prelude::*;
pub use slots::{PackRules, check_parting, slots_used};
pub use throwing::thrown_summary;
pub use view::{DROP, PackView, TAKE, THROW, ThrowDamage, ThrowSummary};

static TEXT: TextFile = TextFile::new("pack", include_str!("../../../../assets/text/en/pack.ftl"));

/// Adds the limit, and the commands `drop`, `take` and `throw`.
pub const MECHANIC: Mechanic = Mechanic::new("pack", plugin);

/// Adds the limit, `drop` and `take` alone, for a ruleset that has its own way of throwing.
pub const SLOTS: Mechanic = Mechanic::new("pack_slots", slots_plugin);

static MESSAGES: TextFile =
    TextFile::new("messages/pack", include_str!("../../../../assets/text/en/messages/pack.ftl"));

/// A limit to what is carried, and dropping, taking and throwing.
#[content::documented]
fn plugin(app: &mut App) {
    slots_plugin(app);
    app.add_plugins((throwing::plugin, view::show_throws));
}

/// A limit to what is carried, and dropping and taking.
#[content::documented]
fn slots_plugin(app: &mut App) {
    views::add_records(app, &records::PackRecords);
    app.add_messages(&MESSAGES).add_plugins((slots::plugin, view::plugin));
}
