//! The known part of the floor, small.

use bevy_egui::egui::{Align2, Mesh, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};
use rules::{Look, Pos, Side, label};
use session::{Mark, Reach};
use widgets::fonts::Face;
use widgets::theme::{EDGE, STONE, TEXT, VOID, WOOD};
use widgets::{frame, layout, text, theme, tip};

use super::view::View;
use super::warnings;

const LARGEST_CELL: f32 = 7.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, view: &View) {
    let (seen, map) = (view.seen, &view.seen.map);
    let response = layout::named(ui, rect, label!("minimap"));
    ui.painter().add(frame::well(rect, VOID, EDGE));

    let known: Vec<_> = map.positions().filter_map(|pos| Some((pos, map.terrain(pos)?))).collect();
    let point = |pos: Pos| pos2(pos.x as f32, pos.y as f32);
    let mut bounds = Rect::from_min_size(point(seen.player.unit.pos), Vec2::ZERO);
    known.iter().for_each(|&(pos, _)| bounds.extend_with(point(pos)));
    let tiles = bounds.size() + Vec2::splat(1.0);

    // Whole screen pixels keep every cell the same size.
    let density = ui.pixels_per_point();
    let fit = ((rect.size() - Vec2::splat(4.0)) / tiles).min_elem().min(LARGEST_CELL);
    let cell = (fit * density).floor().max(1.0) / density;
    let origin = ((rect.center() - tiles * cell / 2.0) * density).round() / density;
    let square =
        |pos| Rect::from_min_size(origin + (point(pos) - bounds.min) * cell, vec2(cell, cell));

    let mut mesh = Mesh::default();
    for &(pos, terrain) in &known {
        let colour = match (terrain.walkable, map.is_visible(pos)) {
            (true, true) => WOOD,
            (true, false) => theme::mix(WOOD, VOID, 0.6),
            (false, true) => STONE,
            (false, false) => theme::mix(STONE, VOID, 0.42),
        };
        let own = theme::mix(
            theme::of(&terrain.look),
            VOID,
            if map.is_visible(pos) { 0.25 } else { 0.6 },
        );
        mesh.add_colored_rect(
            square(pos),
            if terrain.sprite && terrain.walkable { own } else { colour },
        );
    }
    for reach in view.added.all::<Reach>() {
        let tint = theme::of(&reach.look).gamma_multiply(0.4);
        reach.tiles.iter().for_each(|&pos| mesh.add_colored_rect(square(pos), tint));
    }
    for mark in view.added.all::<Mark>() {
        let colour = warnings::colour_of(mark).gamma_multiply(0.7);
        mark.tiles.iter().for_each(|&pos| mesh.add_colored_rect(square(pos), colour));
    }
    let painter = ui.painter().with_clip_rect(rect.shrink(1.0));
    painter.add(mesh);

    let landmarks: Vec<_> = known.iter().filter(|(_, terrain)| terrain.feature).collect();
    for (pos, terrain) in &landmarks {
        landmark(&painter, square(*pos).center(), &terrain.look);
    }
    let radius = (cell * 0.6).max(3.0);
    for unit in seen.units.iter().chain([&seen.player.unit]) {
        let room =
            unit.tiles().iter().fold(square(unit.pos), |room, &tile| room.union(square(tile)));
        unit_mark(&painter, room.center(), radius.max(room.width() * 0.6), unit.side);
    }

    tip::custom(&response, |ui| {
        for (side, name) in [
            (Side::Player, label!("minimap-you")),
            (Side::Ally, label!("minimap-ally")),
            (Side::Enemy, label!("minimap-enemy")),
        ] {
            legend(ui, name, |painter, at| unit_mark(painter, at, 4.0, side));
        }
        if seen.units.iter().any(|unit| unit.side == Side::Neutral) {
            legend(ui, label!("minimap-bystander"), |painter, at| {
                unit_mark(painter, at, 4.0, Side::Neutral)
            });
        }
        for (_, terrain) in &landmarks {
            legend(ui, &terrain.look.name, |painter, at| landmark(painter, at, &terrain.look));
        }
    });
}

/// Each side has a shape as well as a colour: the player a ring, an ally a cross, an enemy a
/// diamond, a bystander a dot.
fn unit_mark(painter: &Painter, centre: Pos2, radius: f32, side: Side) {
    for (rim, colour) in [(1.5, VOID), (0.0, theme::of_side(side))] {
        match side {
            Side::Player => _ = painter.circle(centre, radius, VOID, (2.0 + rim, colour)),
            Side::Enemy => _ = painter.add(frame::diamond(centre, radius + rim, colour)),
            Side::Neutral => _ = painter.circle_filled(centre, radius * 0.8 + rim, colour),
            _ => {
                for arm in [vec2(radius, 1.0), vec2(1.0, radius)] {
                    painter.rect_filled(
                        Rect::from_center_size(centre, arm * 2.0).expand(rim),
                        0.0,
                        colour,
                    );
                }
            }
        }
    }
}

/// A tablet that bears the landmark's glyph.
fn landmark(painter: &Painter, centre: Pos2, look: &Look) {
    painter.add(frame::well(
        Rect::from_center_size(centre, Vec2::splat(13.0)),
        theme::of(look),
        VOID,
    ));
    painter.text(centre, Align2::CENTER_CENTER, look.glyph, Face::Bold.sized(12.0), VOID);
}

fn legend(ui: &mut Ui, name: &str, mark: impl FnOnce(&Painter, Pos2)) {
    ui.horizontal(|ui| {
        let (_, room) = ui.allocate_space(Vec2::splat(17.0));
        mark(ui.painter(), room.center());
        text::body(name, 15.0, TEXT).show(ui);
    });
}
