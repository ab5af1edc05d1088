//! The part `triggers`: when something happens to its bearer, and conditions and limits allow,
//! effects are done.
//!
//! `listening` hears the events, `firing` decides who answers and in what order, and `memory` keeps
//! what the limits count.

mod change;
mod conditions;
mod event;
mod fights;
mod firing;
mod listeners;
mod listening;
mod memory;
mod qualities;
mod trigger;
mod view;

pub use conditions::Notable;
use engine::prelude::*;
pub use fights::faces_enemy;
pub use qualities::{FLANKS, REGENERATES, THORNS, TRIGGERS};
pub use view::{Counter, Counters};

static TEXT: TextFile =
    TextFile::new("triggers", include_str!("../../../../assets/text/en/triggers.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/triggers",
    include_str!("../../../../assets/text/en/messages/triggers.ftl"),
);

/// Effects that are set off when something happens.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    combat::add_explained::<trigger::Triggers>(app);
    app.add_plugins((
        conditions::plugin,
        firing::plugin,
        listeners::plugin,
        listening::plugin,
        memory::plugin,
        view::plugin,
    ));
}
