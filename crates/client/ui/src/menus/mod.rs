//! The screens and modals outside play, one to a file.

mod controls;
mod dawn;
mod game_over;
mod last_turns;
mod main_menu;
mod pause;
mod sound;
mod victory;

use bevy::prelude::*;
use session::{Modal, Modals};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        controls::plugin,
        pause::plugin,
        sound::plugin,
        game_over::plugin,
        victory::plugin,
    ));
}

/// A run condition: this modal is the one in front.
pub fn on_top(modal: Modal) -> impl Fn(Res<Modals>) -> bool + Clone {
    move |modals| modals.0.last() == Some(&modal)
}
