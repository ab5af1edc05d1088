//! Abilities as a row of icons, for when there are too many to describe.

use bevy_egui::egui::{Align2, Rect, Response, Ui, Vec2, vec2};
use rules::AbilityView;

use super::View;
use crate::kit::{button, frame, layout, text};
use crate::theme::{self, EDGE, FAINT, GOLD_LIGHT, INK, OBSIDIAN, PURPLE, WHITE};

const GAP: f32 = 3.0;
const SIZE: Vec2 = vec2(38.0, 52.0);

/// Lays out the slots that `slots` adds, in as many rows as they need.
pub(super) fn show(ui: &mut Ui, slots: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        slots(ui);
    });
}

/// An icon with its key in the corner and its cost beneath.
pub(super) fn slot(ui: &mut Ui, ability: &AbilityView, lit: bool, view: &View) -> Response {
    let (rect, response) = button::clickable(ui, SIZE, &ability.look.name, true);
    let available = ability.refusal.is_none() || ability.active;
    let colour = theme::of(&ability.look);
    let (fill, edge) = match (lit, available && response.hovered()) {
        (true, _) => (theme::mix(OBSIDIAN, colour, 0.45), theme::mix(colour, WHITE, 0.5)),
        (false, true) => (theme::mix(OBSIDIAN, colour, 0.15), colour),
        (false, false) => (if available { OBSIDIAN } else { INK }, EDGE),
    };
    ui.painter().add(frame::well(rect, fill, edge));
    let mut picture = layout::region(ui, &ability.id, rect.shrink(3.0));
    picture.multiply_opacity(if available { 1.0 } else { 0.35 });
    view.pictures.icon(&mut picture, &ability.look, 1.0);

    if let Some(key) = view.key_of(ability) {
        let key =
            text::bold(key, 13.0, if available { GOLD_LIGHT } else { FAINT }).fitted(ui, SIZE.x);
        let width = (key.clone().layout(ui).size().x + 4.0).clamp(15.0, SIZE.x).round();
        let corner = Rect::from_min_size(rect.min, vec2(width, 15.0));
        ui.painter().add(frame::well(corner, INK, edge));
        key.paint(ui, corner.center(), Align2::CENTER_CENTER);
    }
    let cost = match (view.cost_of(ability), ability.upkeep) {
        (0, 0) if ability.active => "On".into(),
        (0, 0) => "Free".into(),
        (0, upkeep) => format!("{upkeep}/t"),
        (cost, _) => cost.to_string(),
    };
    let ink = match (lit, available) {
        (true, _) => WHITE,
        (false, true) => PURPLE,
        (false, false) => FAINT,
    };
    let foot = rect.center_bottom() - vec2(0.0, 9.0);
    text::bold(cost, 13.0, ink).fitted(ui, SIZE.x - 2.0).paint(ui, foot, Align2::CENTER_CENTER);
    response
}
