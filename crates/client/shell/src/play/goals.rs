//! The row of small goals in the sidebar.

use bevy_egui::egui::{Align2, Rect, Ui};
use rules::{Text, label, text};
use session::Intent;
use widgets::bar::Bar;
use widgets::theme::{EDGE_LIGHT, GOLD_DARK, GOLD_LIGHT, GREEN, INK, WHITE};
use widgets::{button, layout, text, theme, tip};

use super::view::View;
use crate::Goal;

const HEIGHT: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, room: &mut Rect, view: &mut View) {
    let all = view.added.all::<Goal>();
    if all.is_empty() {
        return;
    }
    let row = layout::take_top(room, HEIGHT, 3.0);
    let title =
        text::capitals(label!("goals-title"), 11.0, GOLD_LIGHT).fitted(ui, row.width() / 4.0);
    let row = row.with_min_x(title.paint(ui, row.left_center(), Align2::LEFT_CENTER).right() + 5.0);
    for (index, goal) in all.iter().enumerate() {
        let (cell, (have, need)) = (layout::column(row, index, all.len(), 4.0), goal.progress);
        let ui = &mut layout::region(ui, &goal.look.name, cell);
        let (_, response) = button::clickable(ui, cell.size(), &goal.look.name, true);
        let (icon, gauge) = cell.split_left_right_at_x(cell.left() + HEIGHT);
        view.pictures.paint_icon(ui, icon, &goal.look);
        let (words, fill) = match have >= need {
            true => (text!("goal-done"), theme::mix(GREEN, INK, 0.4)),
            false => (text!("goal-progress", have = have, need = need), GOLD_DARK),
        };
        let [value, max] = [have, need].map(|it| i32::try_from(it).unwrap_or(i32::MAX));
        Bar { value, max, pending: 0, fill }.paint(ui, gauge.shrink(1.0), EDGE_LIGHT);
        text::bold(words, 12.5, WHITE).fitted(ui, gauge.width() - 4.0).paint(
            ui,
            gauge.center(),
            Align2::CENTER_CENTER,
        );
        tip::titled(
            &response,
            &goal.look.name,
            GOLD_LIGHT,
            &Vec::from_iter(goal.help.iter().map(Text::as_str)),
        );
        if response.clicked() {
            view.intents.push(Intent::Open(goal.panel));
        }
    }
}
