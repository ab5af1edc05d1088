//! The small bars under a figure, and a pip for each of its statuses.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use rules::{Colour, UnitView};

use super::{Figure, match_figures};
use crate::Draw;
use crate::space::{Layer, linear, palette};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_gauges.after(match_figures).in_set(Draw::Observe));
}

const BAR: Vec2 = Vec2::new(24.0, 2.0);
/// From one bar to the next: one screen pixel is left between them at the first zoom.
const ROW: f32 = BAR.y + 2.0 / 3.0;
const PIP: Vec2 = Vec2::splat(4.0);

/// Top left corners, from the middle of the tile.
const FIRST_BAR: Vec2 = Vec2::new(-12.0, -14.0);
const FIRST_PIP: Vec2 = Vec2::new(12.0, 16.0);

#[derive(Component)]
struct Gauges;

/// The child of a figure that holds its gauges.
pub fn holder() -> impl Bundle {
    let above = Layer::Gauges.z() - Layer::Units.z();
    (Gauges, Transform::from_xyz(0.0, 0.0, above), Visibility::default())
}

fn draw_gauges(
    mut commands: Commands,
    holders: Query<(Entity, &ChildOf), With<Gauges>>,
    figures: Query<&Figure>,
) {
    for (holder, parent) in &holders {
        commands.entity(holder).despawn_children();
        let Some(figure) = figures.get(parent.parent()).ok().filter(|it| it.present) else {
            continue;
        };
        let mut gauge = |corner: Vec2, size: Vec2, filled: f32, colour: Colour| {
            let parts = [
                (corner + Vec2::new(-1.0, 1.0), size + 2.0, palette::OUTLINE),
                (corner, size, palette::OBSIDIAN),
                (corner, size.with_x((size.x * filled).ceil()), colour),
            ];
            for (depth, (corner, size, colour)) in parts.into_iter().enumerate() {
                commands.spawn((
                    ChildOf(holder),
                    Sprite::from_color(linear(colour), size),
                    Anchor::TOP_LEFT,
                    Transform::from_translation(corner.extend(depth as f32)),
                ));
            }
        };
        for (row, (filled, colour)) in bars(&figure.unit).into_iter().enumerate() {
            gauge(FIRST_BAR - Vec2::Y * ROW * row as f32, BAR, filled, colour);
        }
        let pips = figure.unit.statuses.iter().filter(|status| !status.outline);
        for (row, status) in pips.enumerate() {
            gauge(FIRST_PIP - Vec2::Y * (PIP.y + 2.0) * row as f32, PIP, 1.0, status.look.colour);
        }
    }
}

/// Unless it is a boss, a unit that is whole shows no bars, which keeps a crowded room readable.
fn bars(unit: &UnitView) -> Vec<(f32, Colour)> {
    if unit.hp <= 0 || unit.hp >= unit.max_hp && unit.ce >= unit.max_ce && unit.boss_power.is_none()
    {
        return Vec::new();
    }
    [(unit.hp, unit.max_hp, palette::HEALTH), (unit.ce, unit.max_ce, palette::ENERGY)]
        .into_iter()
        .filter(|&(_, most, _)| most > 0)
        .map(|(now, most, colour)| ((now as f32 / most as f32).clamp(0.0, 1.0), colour))
        .collect()
}
