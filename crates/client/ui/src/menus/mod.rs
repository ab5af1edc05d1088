//! The screens and modals outside play, one to a file.

mod click;
mod controls;
mod dawn;
mod dials;
mod game_over;
mod last_turns;
mod main_menu;
mod pause;
mod rebinding;
mod saving;
mod settings;
mod sound;
mod victory;

use bevy::prelude::*;
use session::{Modal, Modals};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        controls::plugin,
        pause::plugin,
        saving::plugin,
        settings::plugin,
        sound::plugin,
        click::plugin,
        game_over::plugin,
        victory::plugin,
    ));
}

/// The panels that both the main menu and the pause menu offer.
const PANELS: [(&str, Modal); 3] =
    [("Manual", Modal::Manual), ("Settings", Modal::Settings), ("Controls", Modal::Controls)];

/// A run condition: this modal is the one in front.
pub fn on_top(modal: Modal) -> impl Fn(Res<Modals>) -> bool + Clone {
    move |modals| modals.0.last() == Some(&modal)
}
