//! The balls in the air, and their trails.

use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Vec2};
use pachinko::Waypoint;
use widgets::theme::{PINK, PURPLE};

use super::glass;
use super::glass::{Glass, NIGHT};
use super::playback::Airborne;

const STEEL: Color32 = Color32::from_rgb(0xb9, 0xbd, 0xd6);
const TRAIL_SECONDS: f32 = 0.28;
/// With more balls than this, trails grow shorter and fainter, or they would hide the board.
const CROWD: f32 = 60.0;

/// Where a ball is now.
pub fn position(ball: &Airborne, glass: &Glass) -> Pos2 {
    let from = ball.flight.path[ball.passed];
    between(glass, from, *ball.flight.path.get(ball.passed + 1).unwrap_or(&from), ball.age)
}

fn between(glass: &Glass, from: Waypoint, to: Waypoint, time: f32) -> Pos2 {
    let share = (time - from.time) / (to.time - from.time).max(f32::EPSILON);
    glass.place(from.at).lerp(glass.place(to.at), share.clamp(0.0, 1.0))
}

/// Paints balls of this radius on the board.
pub fn paint(glass: &Glass, balls: &[Airborne], radius: f32) {
    let radius = radius * glass.scale;
    let strength = (CROWD / balls.len().max(1) as f32).sqrt().min(1.0);
    let mut trails = Mesh::default();
    let mut shapes = Vec::with_capacity(3 * balls.len());
    for ball in balls {
        let centre = position(ball, glass);
        add_trail(&mut trails, glass, ball, centre, radius, strength);
        shapes.extend(steel_ball(centre, radius));
    }
    glass.painter.add(trails);
    glass.painter.extend(shapes);
}

/// One ball, with its shadow and its gleam.
fn steel_ball(centre: Pos2, radius: f32) -> [Shape; 3] {
    [
        Shape::circle_filled(centre + Vec2::splat(radius * 0.1), radius * 1.1, NIGHT),
        Shape::circle_filled(centre, radius, STEEL),
        Shape::circle_filled(centre - Vec2::splat(radius * 0.28), radius * 0.45, Color32::WHITE),
    ]
}

/// A ribbon back along the path, which narrows and fades with age.
fn add_trail(mesh: &mut Mesh, glass: &Glass, ball: &Airborne, at: Pos2, width: f32, strength: f32) {
    let (mut head, mut head_life) = (at, 1.0);
    for waypoint in ball.flight.path[..=ball.passed].iter().rev() {
        let tail = glass.place(waypoint.at);
        let tail_life = (1.0 - (ball.age - waypoint.time) / (TRAIL_SECONDS * strength)).max(0.0);
        let across = (tail - head).normalized().rot90() * width * 0.8;
        let first = mesh.vertices.len() as u32;
        for (end, life) in [(head, head_life), (tail, tail_life)] {
            let colour = glass::light(PURPLE.lerp_to_gamma(PINK, life), 0.6 * life * strength);
            mesh.colored_vertex(end + across * life, colour);
            mesh.colored_vertex(end - across * life, colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 1, first + 2, first + 3);
        if tail_life == 0.0 {
            break;
        }
        (head, head_life) = (tail, tail_life);
    }
}
