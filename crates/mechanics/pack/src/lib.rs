//! A pack of limited slots, dropping and throwing.

mod records;
mod slots;
mod throwing;
mod view;

use engine::prelude::*;
pub use slots::{PackRules, slots_used};
pub use throwing::thrown_summary;
pub use view::{DROP, PackView, TAKE, THROW, ThrowDamage, ThrowSummary};

static TEXT: TextFile = TextFile::new("pack", include_str!("../../../../assets/text/en/pack.ftl"));

/// Adds the limit, and the commands `drop`, `take` and `throw`.
pub const MECHANIC: Mechanic = Mechanic::new("pack", plugin);

static MESSAGES: TextFile =
    TextFile::new("messages/pack", include_str!("../../../../assets/text/en/messages/pack.ftl"));

/// A limit to what is carried, and dropping, taking and throwing.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::PackRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((slots::plugin, throwing::plugin));
    view::plugin(app);
}
