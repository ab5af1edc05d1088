//! The screens and modals outside play, one to a file.

mod bots;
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
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use session::{Intent, Lobby, Modal, Modals, Run, Screen};

use crate::kit::button;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        bots::plugin,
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

/// Two buttons that share a row of this width. Gives the intent of the one that is clicked.
fn pair(ui: &mut Ui, width: f32, entries: [(&str, Intent); 2]) -> Option<Intent> {
    let half = (width - ui.spacing().item_spacing.x) / 2.0;
    let row = Layout::left_to_right(Align::Center);
    let shown = ui.allocate_ui_with_layout(vec2(width, button::HEIGHT), row, |ui| {
        entries.map(|(label, intent)| button::plain(ui, label, half).clicked().then_some(intent))
    });
    shown.inner.into_iter().flatten().next()
}

/// A run condition: this modal is the one in front.
pub fn on_top(modal: Modal) -> impl Fn(Res<Modals>) -> bool + Clone {
    move |modals| modals.0.last() == Some(&modal)
}

/// The ruleset of the run on the screen, or else the one that a new run would have.
fn ruleset_at_hand(run: Option<&Run>, lobby: &Lobby, screen: Screen) -> rules::Ruleset {
    let in_play = run.filter(|_| screen == Screen::Playing).and_then(Run::rules);
    in_play.unwrap_or(&lobby.rules).ruleset()
}
