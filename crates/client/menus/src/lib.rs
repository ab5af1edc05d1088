//! The screens and modals outside play: the menus, character creation, a run's end and its records.

mod bots;
mod controls_menu;
mod creation;
mod dawn;
mod dials;
mod game_over;
mod last_turns;
mod main_menu;
mod mods;
mod pause;
mod rebinding;
mod records;
mod rows;
mod rulesets;
mod saving;
mod school;
mod settings;
mod sound;
mod tombstone;
mod victory;

use bevy::prelude::*;

pub use bots::BOTS;
pub use creation::Draft;
pub use mods::MODS;
pub use records::{ARCHIVE, REPORT, Reading, SCORES, Table};
pub use school::PLACE;
pub use sound::SOUND;

static TEXT: rules::TextFile =
    rules::TextFile::new("menus", include_str!("../../../../assets/text/en/menus.ftl"));

/// Adds them all.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        bots::plugin,
        controls_menu::plugin,
        mods::plugin,
        pause::plugin,
        saving::plugin,
        settings::plugin,
        sound::plugin,
        game_over::plugin,
        victory::plugin,
        records::plugin,
        creation::plugin,
        school::plugin,
    ));
}
