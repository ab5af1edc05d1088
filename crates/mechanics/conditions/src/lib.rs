//! Sleep, confusion, rust and other statuses with rules of their own.

mod confusion;
mod corrosion;
mod draining;
mod infighting;
mod qualities;
mod sleep;
mod stacking;
mod view;

pub use corrosion::corrosion;
use engine::prelude::*;
pub use qualities::{CORRODES, STRAYS};
pub use sleep::wake;
pub use stacking::statuses_with;

static TEXT: TextFile =
    TextFile::new("conditions", include_str!("../../../../assets/text/en/conditions.ftl"));

/// Adds the parts that such statuses are made of.
pub const MECHANIC: Mechanic = Mechanic::new("conditions", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/conditions",
    include_str!("../../../../assets/text/en/messages/conditions.ftl"),
);

/// Sleep, frost, confusion, discord, rust and stealth.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    creatures::add_moods(app);
    app.add_plugins((stacking::plugin, confusion::plugin, infighting::plugin, corrosion::plugin))
        .add_plugins((sleep::plugin, draining::plugin));
    view::plugin(app);
}
