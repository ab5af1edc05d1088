//! The machine itself: its lamps, board, pegs and pockets.

use std::f32::consts::TAU;
use widgets::theme::mix;

use bevy_egui::egui::{
    Align2, Color32, Direction, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use pachinko::{Board, MachineView, Peg};
use rules::label;
use widgets::theme::{
    FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, ICE, PINK, PURPLE, RUBY, TEXT, VOID, WHITE, YELLOW,
};
use widgets::{frame, text, theme};

use super::balls;
use super::glass::{Glass, NIGHT, VIOLET, halo, light};
use super::playback::Playback;

/// The width of the band of lamps around the board.
const BEZEL: f32 = 22.0;
const LAMP_SPACING: f32 = 27.0;
const LAMP_STEPS_A_SECOND: f32 = 9.0;
const RAYS: u32 = 20;

/// The size of the largest cabinet for this board that fits the room.
pub fn size(board: &Board, room: Vec2) -> Vec2 {
    let (board, bezel) = (vec2(board.width, board.height), Vec2::splat(2.0 * BEZEL));
    board * ((room - bezel) / board).min_elem() + bezel
}

/// Paints the machine as the playback has it now.
pub fn paint(ui: &Ui, rect: Rect, machine: &MachineView, playback: &Playback) {
    let (board, dark) = (machine.board(), playback.is_dark(machine));
    let glass = &Glass::new(ui.painter(), rect.shrink(BEZEL), board);
    bezel(ui, rect, playback, dark);
    backdrop(glass, playback.clock);
    pockets(ui, glass, machine, playback);
    let watched = playback.air.first().map(|ball| balls::position(ball, glass));
    for (index, peg) in board.pegs.iter().enumerate() {
        let glow = playback.peg_glow.get(index).copied().unwrap_or(0.0);
        match peg.bumper {
            true => eye(glass, peg, glow, watched, dark),
            false => pin(glass, peg, glow),
        }
    }
    balls::paint(glass, &playback.air, board.ball_radius);
    spout(glass, board);
    winnings(ui, glass, machine, playback);
    if dark {
        closed_sign(ui, glass);
    }
}

/// Lamps that chase each other round the board while it is played.
fn bezel(ui: &Ui, rect: Rect, playback: &Playback, dark: bool) {
    let (painter, edge) = (ui.painter(), Stroke::new(2.0, GOLD));
    painter.rect(rect, 14.0, mix(NIGHT, VIOLET, 0.45), edge, StrokeKind::Inside);
    painter.rect_stroke(rect.shrink(BEZEL), 0.0, edge, StrokeKind::Outside);
    let track = rect.shrink(BEZEL / 2.0);
    let corners = [track.left_top(), track.right_top(), track.right_bottom(), track.left_bottom()];
    let lamps = (0..corners.len()).flat_map(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        let count = (from.distance(to) / LAMP_SPACING).round();
        (0..count as u32).map(move |lamp| from.lerp(to, lamp as f32 / count))
    });
    for (index, at) in lamps.enumerate() {
        let wave = ((index as f32 - playback.clock * LAMP_STEPS_A_SECOND) / 6.0).rem_euclid(1.0);
        let lit = if dark { 0.0 } else { 0.25 + 0.75 * wave * wave };
        let colour = if index % 2 == 0 { YELLOW } else { PINK };
        painter.add(halo(at, 12.0, light(colour, 0.7 * lit)));
        painter.circle(at, 3.5, mix(NIGHT, mix(colour, WHITE, 0.5), lit), (1.0, GOLD_DARK));
    }
}

/// A wheel of faint rays, which turns while the machine is played.
fn backdrop(glass: &Glass, clock: f32) {
    let Glass { painter, rect, .. } = glass;
    let (hub, reach) = (rect.lerp_inside(vec2(0.5, 0.41)), rect.height() * 0.7);
    painter.rect_filled(*rect, 0.0, NIGHT);
    painter.add(halo(hub, reach, VIOLET.gamma_multiply(0.75)));
    let mut rays = Mesh::default();
    for ray in 0..RAYS {
        rays.colored_vertex(hub, light(PURPLE, 0.13));
        for edge in [0.0, 0.5] {
            let angle = TAU * (ray as f32 + edge) / RAYS as f32 + clock * 0.12;
            rays.colored_vertex(hub + Vec2::angled(angle) * reach, Color32::TRANSPARENT);
        }
        rays.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    painter.add(rays);
}

fn pin(glass: &Glass, peg: &Peg, glow: f32) {
    let (at, radius) = (glass.place(peg.at), peg.radius * glass.scale);
    if glow > 0.0 {
        glass.painter.add(halo(at, radius * 6.0, light(YELLOW, 0.75 * glow)));
    }
    glass.painter.circle_filled(at + vec2(1.0, 1.5), radius, VOID);
    glass.painter.circle_filled(at, radius, mix(GOLD, WHITE, glow));
    glass.painter.circle_filled(at - Vec2::splat(radius * 0.3), radius * 0.4, GOLD_LIGHT);
}

/// A bumper: an eye in a gold ring, which follows a ball and sleeps once the machine is closed.
fn eye(glass: &Glass, peg: &Peg, glow: f32, watched: Option<Pos2>, asleep: bool) {
    let (painter, at, radius) = (&glass.painter, glass.place(peg.at), peg.radius * glass.scale);
    painter.add(halo(at, radius * 2.0, light(PINK, 0.35 + 0.65 * glow)));
    painter.circle_filled(at, radius, mix(GOLD, WHITE, glow));
    painter.circle(at, radius * 0.88, NIGHT, (1.0, GOLD_DARK));
    let lid = |bulge: f32| {
        (-8..8).map(move |step| {
            let x = step as f32 / 8.0 * bulge.signum();
            at + vec2(x * 0.8, (1.0 - x * x) * bulge) * radius
        })
    };
    if asleep {
        let lashes = lid(0.25).chain([at + vec2(0.8 * radius, 0.0)]).collect();
        painter.add(Shape::line(lashes, Stroke::new(2.0, GOLD)));
        return;
    }
    let white = lid(-0.5).chain(lid(0.5)).collect();
    painter.add(Shape::convex_polygon(white, TEXT, Stroke::new(1.0, GOLD)));
    let gaze = watched.map_or(Vec2::ZERO, |ball| (ball - at).normalized());
    let iris = at + gaze * vec2(0.24, 0.08) * radius;
    painter.circle(iris, radius * 0.36, mix(RUBY, YELLOW, glow), (1.0, NIGHT));
    painter.add(Shape::ellipse_filled(iris, vec2(0.08 + 0.08 * glow, 0.3) * radius, VOID));
    painter.circle_filled(iris - Vec2::splat(radius * 0.15), radius * 0.06, WHITE);
}

fn spout(glass: &Glass, board: &Board) {
    let (at, radius) = (glass.place(board.spout), board.ball_radius * glass.scale);
    let pipe = Rect::from_center_size(at, Vec2::splat(radius * 2.6)).with_min_y(glass.rect.top());
    let (left, right) = pipe.with_max_y(at.y).split_left_right_at_fraction(0.35);
    glass.painter.extend([
        Shape::gradient_rect(left, Direction::LeftToRight, [GOLD_DARK, GOLD_LIGHT]),
        Shape::gradient_rect(right, Direction::LeftToRight, [GOLD_LIGHT, GOLD_DARK]),
    ]);
    let jewel = [(3.0, NIGHT), (2.7, GOLD), (1.8, NIGHT), (1.3, RUBY)];
    glass.painter.extend(jewel.map(|(size, fill)| frame::diamond(at, radius * size, fill)));
}

fn colour_of(payout: u32) -> Color32 {
    match payout {
        0 => FAINT,
        1 => ICE,
        2 => PURPLE,
        3..=4 => PINK,
        5..=9 => YELLOW,
        _ => theme::ORANGE,
    }
}

/// Each pocket's place on the screen, its payout and its glow.
fn each_pocket<'a>(
    glass: &'a Glass,
    machine: &'a MachineView,
    playback: &'a Playback,
) -> impl Iterator<Item = (Rect, u32, f32)> + 'a {
    let board = machine.board();
    machine.payouts.iter().enumerate().map(move |(index, &payout)| {
        let corner = |index: usize, y| glass.place([index as f32 * board.pocket_width(), y]);
        let rect = Rect::from_min_max(corner(index, board.rim), corner(index + 1, board.height));
        (rect, payout, playback.pocket_glow.get(index).copied().unwrap_or(0.0))
    })
}

fn pockets(ui: &Ui, glass: &Glass, machine: &MachineView, playback: &Playback) {
    for (rect, payout, glow) in each_pocket(glass, machine, playback) {
        let colour = colour_of(payout);
        let share = if payout == 0 { 0.25 * glow } else { 0.3 + 0.5 * glow };
        let fill = [mix(VOID, colour, share * 0.25), mix(VOID, colour, share)];
        glass.painter.add(Shape::gradient_rect(rect, Direction::TopDown, fill));
        if payout > 0 && glow > 0.0 {
            let beam = rect.with_min_y(rect.top() - rect.height() * 2.5);
            let fill = [Color32::TRANSPARENT, light(colour, 0.5 * glow)];
            glass.painter.add(Shape::gradient_rect(beam, Direction::TopDown, fill));
        }
        let (size, ink) = if payout == 0 { (16.0, FAINT) } else { (24.0, mix(colour, WHITE, 0.5)) };
        let label = text::heading(payout.to_string(), (size * glass.scale).round(), ink);
        label.fitted(ui, rect.width()).paint(ui, rect.center(), Align2::CENTER_CENTER);
    }
    for (rect, ..) in each_pocket(glass, machine, playback).skip(1) {
        glass.painter.vline(rect.left(), rect.y_range(), Stroke::new(2.0, GOLD));
    }
}

/// The payout that rises out of a pocket that was just hit.
fn winnings(ui: &Ui, glass: &Glass, machine: &MachineView, playback: &Playback) {
    for (rect, payout, glow) in each_pocket(glass, machine, playback) {
        if payout > 0 && glow > 0.15 {
            let at = rect.center_top() - vec2(0.0, (1.2 - glow) * rect.height());
            let label = text::bold(format!("+{payout}"), 21.0, mix(colour_of(payout), WHITE, glow));
            label.paint(ui, at, Align2::CENTER_BOTTOM);
        }
    }
}

fn closed_sign(ui: &Ui, glass: &Glass) {
    glass.painter.rect_filled(glass.rect, 0.0, theme::shade(130));
    let sign = Rect::from_center_size(glass.rect.lerp_inside(vec2(0.5, 0.7)), vec2(330.0, 68.0));
    ui.painter().add(frame::plaque(sign));
    let middle = sign.center() + vec2(0.0, 5.0);
    text::heading(label!("cabinet-broke-bank"), 26.0, GOLD_LIGHT).paint(
        ui,
        middle,
        Align2::CENTER_BOTTOM,
    );
    text::body(label!("cabinet-prizes-can-still"), 15.0, TEXT).paint(
        ui,
        middle,
        Align2::CENTER_TOP,
    );
}
