//! The units in sight, nearest first.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use rules::{Side, Stance, UnitView};
use session::Intent;

use super::View;
use crate::kit::bar::Bar;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, BLUE, FAINT, GREEN, ICE, MUTED, OBSIDIAN, PURPLE, RED, WHITE};

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    frame::section(ui, "In sight");
    let here = view.seen.player.unit.pos;
    let mut units: Vec<_> = view.seen.units.iter().collect();
    units.sort_by_key(|unit| {
        (unit.side != Side::Enemy, unit.nearest_tile(here).distance_squared(here), unit.id)
    });
    if units.is_empty() {
        text::italic("Nothing stirs.", 15.0, FAINT).show(ui);
    }
    for unit in units {
        let size = vec2(ui.available_width(), 36.0);
        let (rect, response) = button::clickable(ui, size, &unit.look.name, true);
        if response.hovered() || view.inspected.is_some_and(|tile| unit.tiles().contains(&tile)) {
            ui.painter().rect_filled(rect, 0.0, theme::mix(OBSIDIAN, theme::EDGE, 0.4));
        }
        if response.hovered() && unit.side == Side::Enemy {
            super::forecast::point_at(ui.ctx(), unit.id);
        }
        if ui.is_rect_visible(rect) {
            row(ui, rect, unit, view);
        }
        let action = if view.aiming.is_some() { "Click to aim." } else { "Click to inspect." };
        tip::titled(&response, &unit.look.name, WHITE, &[&unit.classification, action]);
        if response.clicked() {
            let aimed = view.aiming.map(|_| Intent::Select(unit.pos));
            view.intents.push(aimed.unwrap_or(Intent::Inspect(Some(unit.pos))));
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, unit: &UnitView, view: &View) {
    let targeted = view.aiming.is_some_and(|it| it.is_on(unit));
    let mut picture = layout::region(ui, &format!("{:?}", unit.id), rect);
    view.pictures.figure(&mut picture, &unit.look, targeted.then_some(ICE));

    let (words, bars) = rect.with_min_x(rect.left() + 44.0).split_top_bottom_at_fraction(0.54);
    let (state, colour) = state(unit, targeted, view);
    let state = text::italic(state, 14.0, colour).fitted(ui, words.width() * 0.45);
    let state = state.paint(ui, words.right_center() - vec2(2.0, 0.0), Align2::RIGHT_CENTER);
    let name = text::bold(&unit.look.name, 15.0, if targeted { ICE } else { WHITE });
    let name = name.fitted(ui, state.left() - words.left() - 6.0);
    name.paint(ui, words.left_center(), Align2::LEFT_CENTER);

    let (health, energy) = bars.split_left_right_at_fraction(0.5);
    Bar::health(unit).paint_small(ui, health, RED);
    if unit.max_ce > 0 {
        Bar::energy(unit).paint_small(ui, energy, PURPLE);
    }
}

/// The one thing most worth saying about a unit now.
fn state(unit: &UnitView, targeted: bool, view: &View) -> (String, Color32) {
    if targeted {
        ("Target".into(), ICE)
    } else if view.quote().is_some_and(|quote| quote.units.contains(&unit.id)) {
        ("In area".into(), BLUE)
    } else if let Some(last) = unit.statuses.last() {
        let names = unit.statuses.iter().map(|status| match status.amount {
            ..=1 => status.look.name.clone(),
            amount => format!("{} {amount}", status.look.name).into(),
        });
        (names.collect::<Vec<_>>().join(", "), theme::of(&last.look))
    } else if unit.side == Side::Neutral {
        ("Not hostile".into(), theme::of_side(unit.side))
    } else if unit.side != Side::Enemy {
        ("Ally".into(), GREEN)
    } else if matches!(unit.stance(), Stance::Hunting | Stance::Hostile) {
        (stance(unit).into(), theme::mix(RED, MUTED, 0.4))
    } else {
        (stance(unit).into(), MUTED)
    }
}

/// What an enemy is doing about the player, in a word.
pub(super) fn stance(enemy: &UnitView) -> &'static str {
    match enemy.stance() {
        Stance::Fleeing => "Fleeing",
        Stance::Placid => "Placid",
        Stance::Helpless => "Helpless",
        Stance::Hunting => "Hunting",
        Stance::Unaware => "Unaware",
        _ => "Hostile",
    }
}
