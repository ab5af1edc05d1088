//! What the pointer is on, named on a plaque at the foot of the map, where it covers no fight.

use assist::Click;
use bevy_egui::egui::{Context, Id, Order, Rect, Ui, pos2};
use rules::{Pos, Side};
use session::MapProjection;

use super::View;
use super::plaques::{PADDING, plaque};
use crate::kit::{item, text};
use crate::theme::{self, MUTED, TEXT, WHITE};

const HEIGHT: f32 = 30.0;

/// The tile that the pointer has been moved onto in this turn.
pub(super) fn tile(ctx: &Context, projection: &MapProjection, view: &View) -> Option<Pos> {
    // Under a resting pointer it is the map that moves, and nothing was asked.
    let (id, turn) = (Id::new("pointer moved"), view.seen.turn);
    if ctx.input(|input| input.pointer.delta().length() > 0.0) {
        ctx.data_mut(|data| data.insert_temp(id, turn));
    }
    let is_over_map = |at: &_| ctx.layer_id_at(*at).is_none_or(|it| it.order == Order::Background);
    let asked = ctx.data(|data| data.get_temp(id)) == Some(turn);
    let point = ctx.pointer_hover_pos().filter(|at| asked && is_over_map(at))? * ctx.zoom_factor();
    projection.tile_at(bevy::math::Vec2::new(point.x, point.y))
}

/// `place` is where the tile is on the screen. Says whether there was anything to name. Bare ground is not named.
pub(super) fn show(ui: &mut Ui, map: Rect, tile: Pos, place: Rect, view: &View) -> bool {
    let seen = view.seen;
    let thing = seen.things.iter().rfind(|thing| thing.pos == tile);
    let terrain = seen.map.terrain(tile).filter(|it| it.feature || !it.summary.is_empty());
    let (look, facts) = match (seen.unit_at(tile), thing, terrain) {
        (Some(unit), ..) => {
            let health =
                rules::text!("hover-health", hp = unit.hp, max_hp = unit.max_hp).to_string();
            let stance = (unit.side == Side::Enemy).then(|| super::sight::stance(unit).into());
            let statuses = unit.statuses.iter().map(|status| status.look.name.to_string());
            (&unit.look, Vec::from_iter([health].into_iter().chain(stance).chain(statuses)))
        }
        (_, Some(thing), _) => {
            (&thing.look, Vec::from_iter(thing.item.as_ref().map(item::summary)))
        }
        (.., Some(terrain)) => (&terrain.look, vec![terrain.summary.to_string()]),
        _ => return false,
    };
    let name = text::bold(&look.name, 16.0, theme::mix(theme::of(look), WHITE, 0.3));
    let help = match Click::on(seen, tile) {
        Ok(Click::Strike(_)) => rules::text!("hover-strike"),
        Ok(Click::Step(_)) => rules::text!("hover-step"),
        Ok(Click::Travel(_)) => rules::text!("hover-travel"),
        Ok(Click::Use) => rules::text!("hover-use"),
        Ok(Click::Wait) => rules::text!("hover-wait"),
        Err(_) => rules::text!("hover-inspect"),
    };
    let help = text::italic(help, 14.0, MUTED);
    let facts = text::body(facts.join("  ·  "), 15.0, TEXT);
    let width: f32 = [&name, &facts, &help].map(|it| it.clone().layout(ui).size().x).iter().sum();
    let foot = map.bottom() - 20.0;
    let height = if place.bottom() > foot - HEIGHT / 2.0 { place.top() - HEIGHT } else { foot };
    plaque(ui, "hover", pos2(map.center().x, height), HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        name.clone().show_line(ui);
        // The inspection has what does not fit.
        if width <= map.width() - 3.0 * PADDING {
            facts.clone().show_line(ui);
        }
        help.clone().show_line(ui);
    });
    true
}
