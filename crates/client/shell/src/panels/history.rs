//! The whole message log.

use bevy_egui::egui::{Context, vec2};
use rules::label;
use widgets::layout;

use crate::Panel;
use crate::play::log;

const WIDTH: f32 = 880.0;

pub(super) fn show(ctx: &Context, panel: &Panel) {
    layout::modal(ctx, label!("history-messages"), WIDTH, |ui| {
        let room = vec2(ui.available_width(), layout::modal_room(ui));
        ui.allocate_ui(room, |ui| log::messages(ui, panel.run, usize::MAX, false));
        panel.close(ui, label!("history-close"));
    });
}
