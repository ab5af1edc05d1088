//! The inspection's button, which does what a click on the pinned tile does.

use assist::{Click, Stop};
use bevy_egui::egui::Ui;
use rules::{Pos, text};
use session::Intent;
use widgets::theme::MUTED;
use widgets::{button, text};

use super::view::View;

/// Shows nothing for a tile that cannot be walked on.
pub(super) fn show(ui: &mut Ui, tile: Pos, view: &mut View) {
    let Some(terrain) = view.seen.map.terrain(tile).filter(|it| it.walkable) else { return };
    let label = match Click::on(view.seen, tile) {
        Ok(Click::Wait) => text!("going-wait-turn"),
        Ok(Click::Use) => text!("going-use", name = &terrain.look.name),
        Ok(Click::Strike(_)) => text!("going-strike"),
        Ok(Click::Step(way)) if view.seen.player.unit.pos + way == tile => {
            text!("going-step-here")
        }
        Ok(Click::Step(_)) => text!("going-take-one-step"),
        Ok(Click::Travel(steps)) => text!("going-travel-here-steps", steps = steps),
        Err(stop) => return explain(ui, &stop),
    };
    if button::small(ui, &label, ui.available_width(), true).clicked() {
        view.intents.push(Intent::Travel(tile));
    }
    let underfoot = view.seen.map.terrain(view.seen.player.unit.pos);
    let key = view.keys.of("confirm");
    let has_key = !key.is_empty() && (view.looking || underfoot.is_none_or(|it| !it.feature));
    let other_ways = match has_key {
        true => text!("go-by-click-or-key", key = key),
        false => text!("go-by-click"),
    };
    text::italic(other_ways, 13.5, MUTED).show_centred(ui);
}

fn explain(ui: &mut Ui, stop: &Stop) {
    text::italic(stop.to_string(), 14.0, MUTED).show_centred(ui);
}
