//! What teaches the game from inside it: the hints and the manual.

mod hint_card;
mod hints;
mod manual;
mod page;
mod prose;

use bevy::prelude::*;

static TEXT: rules::TextFile =
    rules::TextFile::new("help", include_str!("../../../../assets/text/en/help.ftl"));

/// Adds the hints and the manual.
pub fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, hint_card::plugin, manual::plugin));
}
