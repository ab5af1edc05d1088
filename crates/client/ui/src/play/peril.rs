//! The warning at low health or near starvation: a red edge around the map, and words.

use bevy_egui::egui::{Color32, Direction, Rect, Shape, Ui, vec2};
use hunger::HungerView;

use super::{View, plaques};
use crate::kit::text::counted;
use crate::kit::{frame, text};
use crate::theme::{RED, RUBY};

const GLOW: f32 = 22.0;

/// `top` is the height on the screen from which there is room for the words. Gives the height at
/// which they end.
pub(super) fn show(ui: &mut Ui, map: Rect, top: f32, view: &View, waiting_kills: bool) -> f32 {
    let player = &view.seen.player.unit;
    let starving = view.seen.player.get::<HungerView>().filter(|hunger| hunger.is_dire());
    let low =
        session::is_low(player).then(|| format!("Low health: {} of {}", player.hp, player.max_hp));
    let starving = starving.map(|it| format!("You starve in {}", counted(it.turns_left(), "turn")));
    let harm = waiting_kills.then(|| "Waiting here would kill you!".to_owned()).or(low);
    let words = Vec::from_iter(harm.into_iter().chain(starving)).join("  ·  ");
    if words.is_empty() || player.hp <= 0 {
        return top;
    }
    glow(ui, map, RUBY);
    let centre = map.with_min_y(top).center_top() + vec2(0.0, 18.0);
    plaques::plaque(ui, "peril", centre, 28.0, |ui| {
        _ = text::bold(&words, 16.0, RED).show_line(ui)
    });
    top + 34.0
}

/// Colours the map's edges.
pub(super) fn glow(ui: &Ui, map: Rect, colour: Color32) {
    let (map, colours) =
        (map.shrink(frame::BORDER), [colour.gamma_multiply(0.6), Color32::TRANSPARENT]);
    let edges = [
        (map.with_max_y(map.top() + GLOW), Direction::TopDown),
        (map.with_min_y(map.bottom() - GLOW), Direction::BottomUp),
        (map.with_max_x(map.left() + GLOW), Direction::LeftToRight),
        (map.with_min_x(map.right() - GLOW), Direction::RightToLeft),
    ];
    ui.painter().extend(edges.map(|(edge, way)| Shape::gradient_rect(edge, way, colours)));
}
