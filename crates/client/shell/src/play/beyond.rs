//! Markers on the map's edge for the enemies that are in sight but do not fit in the window.

use bevy_egui::egui::{Align2, Context, Order, Pos2, Rect, Shape, Stroke, Ui, Vec2};
use rules::{UnitView, text};
use session::Intent;
use widgets::theme::{ICE, INK, RED, VOID, WHITE};
use widgets::{button, frame, layout, text, tip};

use super::view::View;

/// The side of a marker.
const SIDE: f32 = 36.0;
/// By how many places a marker gives way to others, and to the cards over the map.
const FARTHEST_SHIFT: u8 = 4;
/// The length of its arrow.
const ARROW: f32 = 11.0;

/// `room` is the part of the map that nothing covers.
pub(super) fn show(ui: &mut Ui, room: Rect, view: &mut View) {
    let (seen, projection) = (view.seen, view.projection);
    let is_in_view = move |at: Pos2| room.contains(at);
    let room = room.shrink(SIDE / 2.0 + ARROW);
    if projection.area.is_empty() || !room.is_positive() {
        return;
    }
    let mut enemies: Vec<_> = seen.enemies().collect();
    enemies.sort_by_key(|enemy| (enemy.pos.distance_squared(seen.player.unit.pos), enemy.id));
    let mut taken = Vec::new();
    for enemy in enemies {
        let at = view.tile_rect(ui.ctx(), enemy.nearest_tile(seen.player.unit.pos)).center();
        if let Some(centre) = place(ui.ctx(), at, room, &taken).filter(|_| !is_in_view(at)) {
            taken.push(centre);
            marker(ui, centre, (at - room.clamp(at)).normalized(), enemy, view);
        }
    }
}

/// The free place on the edge of `room` that is nearest to a point outside it.
fn place(ctx: &Context, point: Pos2, room: Rect, taken: &[Pos2]) -> Option<Pos2> {
    let nearest = room.clamp(point).round();
    let along = if room.y_range().contains(point.y) { Vec2::Y } else { Vec2::X };
    let is_free = |at: &Pos2| taken.iter().all(|other| (*other - *at).abs().max_elem() > SIDE);
    let is_under_a_card = |at: &Pos2| {
        let corners = [-0.5, 0.5].map(|side| *at + along * side * SIDE);
        corners.into_iter().filter_map(|it| ctx.layer_id_at(it)).any(|it| it.order == Order::Middle)
    };
    (0..=FARTHEST_SHIFT)
        .flat_map(|places| [1.0, -1.0].map(|sign| sign * f32::from(places)))
        .map(|places| nearest + along * places * (SIDE + 2.0))
        .filter(|at| room.expand(1.0).contains(*at) && is_free(at))
        .min_by_key(is_under_a_card)
}

fn marker(ui: &mut Ui, centre: Pos2, way: Vec2, enemy: &UnitView, view: &mut View) {
    let rect = Rect::from_center_size(centre, Vec2::splat(SIDE));
    let is_target = view.aiming.is_some_and(|aiming| aiming.is_on(enemy));
    let colour = if is_target { ICE } else { RED };
    if is_target {
        ui.painter().rect_filled(rect.expand(2.0), 0.0, colour);
    }
    let base = centre + way / way.abs().max_elem() * SIDE / 2.0;
    let arrow = vec![base + way * ARROW, base + way.rot90() * ARROW, base - way.rot90() * ARROW];
    ui.painter().add(Shape::convex_polygon(arrow, colour, Stroke::new(1.0, VOID)));
    let region = |ui: &mut Ui, part| layout::region(ui, &format!("{part} {:?}", enemy.id), rect);
    view.pictures.figure(&mut region(ui, "marker's picture"), &enemy.look, Some(colour));

    let here = view.seen.player.unit.pos;
    let apart = enemy.nearest_tile(here) - here;
    let tiles = apart.x.abs().max(apart.y.abs());
    let badge = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(15.0), rect);
    ui.painter().add(frame::well(badge, INK, colour));
    text::bold(tiles.to_string(), 13.0, WHITE).paint(ui, badge.center(), Align2::CENTER_CENTER);

    let distance = text!("beyond-tiles-away-beyond", tiles = tiles);
    let name = format!("{}: {distance}", enemy.look.name);
    let (_, response) = button::clickable(&mut region(ui, "marker"), rect.size(), &name, true);
    tip::titled(&response, &enemy.look.name, WHITE, &[&distance]);
    if response.hovered() {
        super::forecast::point_at(ui.ctx(), enemy.id);
    }
    view.intents.extend(response.clicked().then_some(Intent::Select(enemy.pos)));
}
