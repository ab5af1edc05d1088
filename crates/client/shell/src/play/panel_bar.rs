//! The buttons at the foot of the sidebar, one for each panel.

use bevy_egui::egui::{Rect, Ui};
use rules::text;
use session::{Intent, Modal};
use widgets::button::Flat;
use widgets::theme::GOLD_LIGHT;
use widgets::{button, layout, tip};

use super::view::View;
use crate::PanelButton;

const ROW: f32 = 24.0;
const GAP: f32 = 2.0;
const MOST_IN_A_ROW: usize = 5;

/// Takes the foot of `room`.
pub(super) fn show(ui: &mut Ui, room: &mut Rect, view: &mut View) {
    let sheet = PanelButton::new(
        Modal::SHEET,
        text!("panel-bar-sheet"),
        text!("panel-bar-character-sheet"),
    );
    let all = Vec::from_iter([&sheet].into_iter().chain(view.added.all()));
    let rows = all.len().div_ceil(MOST_IN_A_ROW);
    let mut foot = room.with_min_y(room.bottom() - rows as f32 * (ROW + GAP) + GAP);
    room.max.y = foot.top() - 2.0 * GAP;
    for buttons in all.chunks(all.len().div_ceil(rows)) {
        let row = layout::take_top(&mut foot, ROW, GAP);
        for (index, PanelButton { modal, label, name, news }) in buttons.iter().enumerate() {
            let (rect, key) =
                (layout::column(row, index, buttons.len(), GAP), view.keys.of(modal.name));
            let tone = if news.is_empty() { Flat::Plain } else { Flat::Lit };
            // A gamepad's chord would leave no room for the word.
            let shown_key = if key.chars().count() > 3 { "" } else { key };
            let response = button::flat(ui, rect, shown_key, (label, name), tone);
            tip::titled(&response, name, GOLD_LIGHT, &[news, key]);
            view.intents.extend(response.clicked().then_some(Intent::Open(*modal)));
        }
    }
}
