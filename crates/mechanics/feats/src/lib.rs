//! Goals: the three feats of each run, and the achievements of a whole profile.

pub mod achievements;
mod feat;
mod view;

use engine::prelude::*;
pub use view::{FeatView, Feats};

static TEXT: TextFile =
    TextFile::new("feats", include_str!("../../../../assets/text/en/feats.ftl"));
static MESSAGES: TextFile =
    TextFile::new("messages/feats", include_str!("../../../../assets/text/en/messages/feats.ftl"));

/// Adds feats.
pub const MECHANIC: Mechanic = Mechanic::new("feats", plugin).needing(&["school"]);

/// Small goals in each run, which pay experience and materials.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES).add_plugins((feat::plugin, view::plugin));
}
