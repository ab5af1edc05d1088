//! The line of warnings over the map, and the glow at its edges.

use bevy_egui::egui::{Color32, Direction, Rect, Shape, Ui};
use rules::text;
use session::{Mark, is_low};
use widgets::theme::{ORANGE, RED, RUBY};
use widgets::{frame, text, tip};

use super::view::View;
use super::{inspection, plaques};
use crate::Warning;

const HEIGHT: f32 = 26.0;
/// How far the glow reaches in from the frame.
pub(super) const GLOW: f32 = 14.0;

/// Red for what lands after the next action.
pub(super) fn colour_of(mark: &Mark) -> Color32 {
    if mark.imminent.is_some() { RED } else { ORANGE }
}

/// `top` is the height on the screen from which there is room. Gives the height at which they end.
pub(super) fn show(ui: &mut Ui, map: Rect, top: f32, waiting_kills: bool, view: &View) -> f32 {
    let own = [underfoot(view), health(view, waiting_kills)];
    let all = Vec::from_iter(own.iter().flatten().chain(view.added.all()));
    if all.is_empty() || view.seen.player.unit.hp <= 0 {
        return top;
    }
    if let Some(first) = all.iter().find(|it| it.glows) {
        glow(ui, map, if first.colour == RED { RUBY } else { first.colour });
    }
    let room = inspection::room_beside(ui.ctx(), map, view);
    plaques::plaque(ui, "warnings", room, top + 2.0 + HEIGHT / 2.0, HEIGHT, |ui, scale| {
        ui.spacing_mut().item_spacing.x = 18.0 * scale;
        for warning in &all {
            let response =
                text::bold(&warning.words, 16.0, warning.colour).scaled(scale).show_line(ui);
            if !warning.help.is_empty() {
                tip::titled(&response, &warning.words, warning.colour, &[&warning.help]);
            }
        }
    });
    top + HEIGHT + 4.0
}

fn health(view: &View, waiting_kills: bool) -> Option<Warning> {
    let player = &view.seen.player.unit;
    let low = is_low(player)
        .then(|| text!("warnings-low-health", hp = player.hp, max_hp = player.max_hp));
    waiting_kills.then(|| text!("warnings-waiting-here-would")).or(low).map(Warning::urgent)
}

fn underfoot(view: &View) -> Option<Warning> {
    let here = view.seen.player.unit.pos;
    if let Some(mark) = Mark::on(view.added, here).next() {
        let words = text!("warnings-move", name = &mark.name, threat = &mark.threat);
        return Some(Warning { colour: colour_of(mark), ..Warning::urgent(words) });
    }
    let ground = view.seen.map.terrain(here).filter(|it| it.danger > 0)?;
    Some(Warning::urgent(text!(
        "warnings-move-damage-turn",
        name = &ground.look.name,
        danger = ground.danger
    )))
}

/// Colours the map's edges.
fn glow(ui: &Ui, map: Rect, colour: Color32) {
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
