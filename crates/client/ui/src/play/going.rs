//! The inspection's button, which does what a click on the pinned tile does.

use assist::{Click, Stop};
use bevy_egui::egui::Ui;
use rules::Pos;
use session::Intent;

use super::View;
use crate::kit::text::counted;
use crate::kit::{button, text};
use crate::theme::MUTED;

/// Shows nothing for a tile that cannot be walked on.
pub(super) fn show(ui: &mut Ui, tile: Pos, view: &mut View) {
    let Some(terrain) = view.seen.map.terrain(tile).filter(|it| it.walkable) else { return };
    let label = match Click::on(view.seen, tile) {
        Ok(Click::Wait) => "Wait a turn".into(),
        Ok(Click::Use) => format!("Use the {}", terrain.look.name),
        Ok(Click::Strike(_)) => "Strike".into(),
        Ok(Click::Step(way)) if view.seen.player.unit.pos + way == tile => "Step here".into(),
        Ok(Click::Step(_)) => "Take one step closer".into(),
        Ok(Click::Travel(steps)) => format!("Travel here ({})", counted(steps as i64, "step")),
        Err(stop) => return explain(ui, &stop),
    };
    if button::small(ui, &label, ui.available_width(), true).clicked() {
        view.intents.push(Intent::Travel(tile));
    }
    let underfoot = view.seen.map.terrain(view.seen.player.unit.pos);
    let key = view.keys.of("confirm");
    let has_key = !key.is_empty() && (view.looking || underfoot.is_none_or(|it| !it.feature));
    let other_ways = match has_key {
        true => rules::text!("go-by-click-or-key", key = key),
        false => rules::text!("go-by-click"),
    };
    text::italic(other_ways, 13.5, MUTED).show_centred(ui);
}

fn explain(ui: &mut Ui, stop: &Stop) {
    text::italic(stop.to_string(), 14.0, MUTED).show_centred(ui);
}
