//! Rows of buttons that several menus share.

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use session::Intent;
use widgets::button;

/// Two buttons that share a row of this width. Gives the intent of the one that is clicked.
pub fn pair(ui: &mut Ui, width: f32, entries: [(&str, Intent); 2]) -> Option<Intent> {
    let half = (width - ui.spacing().item_spacing.x) / 2.0;
    let row = Layout::left_to_right(Align::Center);
    let shown = ui.allocate_ui_with_layout(vec2(width, button::HEIGHT), row, |ui| {
        entries.map(|(label, intent)| button::plain(ui, label, half).clicked().then_some(intent))
    });
    shown.inner.into_iter().flatten().next()
}
