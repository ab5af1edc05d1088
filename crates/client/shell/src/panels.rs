//! The panels that every game has, one to a file.

mod destinations;
mod forecast;
mod history;
mod offerings;
mod picker;
mod prompt;
mod questions;
mod sheet;
mod upkeep;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use orders::walking;
use session::{Modal, Screen, modal};
use widgets::Draw;

use crate::AddPanel;

pub(crate) fn plugin(app: &mut App) {
    app.add_panel(Modal::HISTORY, history::show)
        .add_panel(Modal::DESTINATIONS, destinations::show)
        .add_panel_system(Modal::FORECAST, forecast::show)
        .add_panel_system(Modal::PROMPT, prompt::show)
        .add_panel_system(Modal::SHEET, sheet::show)
        .add_panel_system(walking::UPKEEP, upkeep::ask);
    // The main menu asks questions too.
    let confirm = questions::confirm.run_if(modal::on_top(Modal::QUESTION));
    let picker = picker::show.run_if(in_state(Screen::Playing));
    app.add_systems(EguiPrimaryContextPass, (confirm, picker).in_set(Draw::Modal));
}
