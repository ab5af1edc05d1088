//! What the pointer is on, named on a plaque at the foot of the map, where it covers no fight.

use assist::Click;
use bevy_egui::egui::{Context, Id, Order, Pos2, Rect, Ui};
use rules::{Look, Observation, Pos, Side, text};
use session::Mark;
use widgets::theme::{MUTED, RED, TEXT, WHITE};
use widgets::{item, text, theme};

use super::view::View;
use super::{plaques, sight, warnings};

/// The tile that the pointer has been moved onto in this turn.
fn tile(ctx: &Context, clear: Rect, view: &View) -> Option<Pos> {
    // Under a resting pointer it is the map that moves, and nothing was asked.
    let (id, turn) = (Id::new("pointer moved"), view.seen.turn);
    if ctx.input(|input| input.pointer.delta().length() > 0.0) {
        ctx.data_mut(|data| data.insert_temp(id, turn));
    }
    let is_over_map = |at: &Pos2| {
        at.y < clear.bottom() && ctx.layer_id_at(*at).is_none_or(|it| it.order == Order::Background)
    };
    let asked = ctx.data(|data| data.get_temp(id)) == Some(turn);
    let point = ctx.pointer_hover_pos().filter(|at| asked && is_over_map(at))? * ctx.zoom_factor();
    view.projection.tile_at(bevy::math::Vec2::new(point.x, point.y))
}

/// Says whether there was anything to name. Bare ground is not named, and where a click inspects,
/// only what is dangerous or gives warning is.
pub(super) fn show(ui: &mut Ui, map: Rect, clear: Rect, view: &View) -> bool {
    let is_free = view.aiming.is_none() && !view.looking;
    let Some(tile) =
        tile(ui.ctx(), clear, view).filter(|&it| is_free && Some(it) != view.inspected)
    else {
        return false;
    };
    let mut words = dangers(tile, view);
    if let Some((look, facts)) = subject(tile, view) {
        words.insert(0, text::bold(&look.name, 16.0, theme::mix(theme::of(look), WHITE, 0.3)));
        words.insert(1, text::body(facts, 15.0, TEXT).truncated(map.width() * 0.5));
    }
    if words.is_empty() {
        return false;
    }
    words.extend(
        view.one_click.then(|| text::italic(what_a_click_does(view.seen, tile), 14.0, MUTED)),
    );
    plaques::at_the_foot(ui, "hover", map, |ui, scale| {
        ui.spacing_mut().item_spacing.x = 12.0 * scale;
        words.iter().for_each(|it| _ = it.clone().scaled(scale).show_line(ui));
    });
    true
}

fn dangers(tile: Pos, view: &View) -> Vec<text::Text> {
    let marks = Mark::on(view.added, tile)
        .map(|it| text::bold(format!("{}: {}", it.name, it.threat), 15.0, warnings::colour_of(it)));
    let ground = view.seen.map.terrain(tile).filter(|it| it.danger > 0);
    marks
        .chain(
            ground.map(|it| {
                text::bold(text!("hover-damage-stand-here", danger = it.danger), 15.0, RED)
            }),
        )
        .collect()
}

fn subject<'a>(tile: Pos, view: &View<'a>) -> Option<(&'a Look, String)> {
    let seen = view.seen;
    let thing = seen.things.iter().rfind(|it| it.pos == tile && (view.one_click || it.sign));
    let terrain = seen
        .map
        .terrain(tile)
        .filter(|it| it.danger > 0 || view.one_click && (it.feature || !it.summary.is_empty()));
    match (seen.unit_at(tile).filter(|_| view.one_click), thing) {
        (Some(unit), _) => {
            let stance = (unit.side == Side::Enemy).then(|| sight::stance(unit).into());
            let statuses = unit.statuses.iter().map(|status| status.look.name.to_string());
            let facts =
                [format!("{}/{}", unit.hp, unit.max_hp)].into_iter().chain(stance).chain(statuses);
            Some((&unit.look, Vec::from_iter(facts).join("  ·  ")))
        }
        (_, Some(sign)) if sign.sign => Some((&sign.look, sign.look.description.to_string())),
        (_, Some(thing)) => {
            Some((&thing.look, thing.item.as_ref().map(item::summary).unwrap_or_default()))
        }
        _ => terrain.map(|it| (&it.look, it.summary.to_string())),
    }
}

fn what_a_click_does(seen: &Observation, tile: Pos) -> rules::Text {
    match Click::on(seen, tile) {
        Ok(Click::Strike(_)) => text!("hover-strike"),
        Ok(Click::Step(_)) => text!("hover-step"),
        Ok(Click::Travel(_)) => text!("hover-travel"),
        Ok(Click::Use) => text!("hover-use"),
        Ok(Click::Wait) => text!("hover-wait"),
        Err(_) => text!("hover-inspect"),
    }
}
