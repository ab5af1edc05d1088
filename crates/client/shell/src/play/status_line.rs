//! The line of figures under the map of a terminal.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use rules::label;
use widgets::theme::{EDGE, GOLD_LIGHT, INK, MUTED, VOID};
use widgets::{frame, layout, text, tip};

use super::view::View;
use crate::StatusField;

pub(super) const HEIGHT: f32 = 26.0;
const SIZE: f32 = 17.0;
const GAP: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, row: Rect, view: &View) {
    ui.painter().rect_filled(row.expand(1.0), 0.0, VOID);
    ui.painter().add(frame::well(row, INK, EDGE));
    layout::named(ui, row, label!("status-line"));
    let fields = view.added.all::<StatusField>();
    let set = |it: &StatusField| {
        text::body(format!("{} ", it.label), SIZE, MUTED)
            .then(text::bold(&it.value, SIZE, it.colour))
    };
    let natural: f32 = fields.iter().map(|it| set(it).layout(ui).size().x + GAP).sum();
    let scale = ((row.width() - GAP) / natural).min(1.0);
    let mut at = row.left_center() + vec2(GAP / 2.0, 0.0);
    for field in fields {
        let rect = set(field).scaled(scale).paint(ui, at, Align2::LEFT_CENTER);
        let name = format!("{} {}", field.label, field.value);
        tip::titled(
            &layout::caption(ui, rect, name.trim()),
            name.trim(),
            GOLD_LIGHT,
            &[&field.help],
        );
        at.x = rect.right() + GAP * scale;
    }
}
