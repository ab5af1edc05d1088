//! The small bars under a figure, and the signs of its statuses and of its side.
//! Each differs from the others in shape, and not only in colour.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use rules::{BossPower, Colour, Side, UnitView};

use super::{Figure, match_figures};
use crate::Draw;
use crate::pictures::lettering;
use crate::space::{Layer, TILE, linear, palette};
use crate::sprite_material::SpriteMaterial;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_gauges.after(match_figures).in_set(Draw::Observe));
}

const BAR: Vec2 = Vec2::new(24.0, 2.0);
/// From one bar to the next: one screen pixel is left between them at the first zoom.
const ROW: f32 = BAR.y + 2.0 / 3.0;
/// One letter of the pixel font, with its outline.
const SIGN: Vec2 = Vec2::new(7.0, 9.0);
/// Marks an ally, since a boss has wolves too.
const ALLY: (char, Colour) = ('◊', palette::HEALING);

/// Marks one who is neither friend nor foe.
const BYSTANDER: (char, Colour) = ('=', palette::GOLD);
/// Its top left corner, from the middle of the tile.
const FIRST_BAR: Vec2 = Vec2::new(-12.0, -14.0);
/// Its middle. Statuses run down the right side, and an ally's sign is on the left.
const FIRST_SIGN: Vec2 = Vec2::new(14.0, 13.0);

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
    mut images: ResMut<Assets<Image>>,
    mut letters: Local<HashMap<(char, [u8; 3]), Handle<Image>>>,
) {
    for (holder, parent) in &holders {
        commands.entity(holder).despawn_children();
        let Some(figure) = figures.get(parent.parent()).ok().filter(|it| it.present) else {
            continue;
        };
        // Those of a large figure keep to its edges.
        let beyond = (figure.span() - 1.0) * TILE / 2.0;
        let (bar, first_sign) = (BAR + Vec2::X * 2.0 * beyond, FIRST_SIGN + beyond);
        let mut patch = |corner: Vec2, size: Vec2, colour: Colour, depth: f32| {
            commands.spawn((
                ChildOf(holder),
                Sprite::from_color(linear(colour), size),
                Anchor::TOP_LEFT,
                Transform::from_translation(corner.extend(depth)),
            ));
        };
        for (row, (filled, colour)) in bars(&figure.unit).into_iter().enumerate() {
            let corner = FIRST_BAR - beyond - Vec2::Y * ROW * row as f32;
            patch(corner + Vec2::new(-1.0, 1.0), bar + 2.0, palette::OUTLINE, 0.0);
            patch(corner, bar, palette::OBSIDIAN, 1.0);
            patch(corner, bar.with_x((bar.x * filled).ceil()), colour, 2.0);
            for notch in (1..4).filter(|_| colour == palette::ENERGY) {
                let along = Vec2::X * (bar.x * notch as f32 / 4.0 - 0.5);
                patch(corner + along, BAR.with_x(1.0), palette::OUTLINE, 3.0);
            }
        }

        let statuses = figure.unit.statuses.iter().enumerate().map(|(row, status)| {
            (first_sign - Vec2::Y * SIGN.y * row as f32, (status.look.glyph, status.look.colour))
        });
        let side = side_sign(figure.unit.side).map(|sign| (first_sign.with_x(-first_sign.x), sign));
        for (place, (glyph, colour)) in statuses.chain(side) {
            let letter = letters
                .entry((glyph, colour.0))
                .or_insert_with(|| images.add(lettering(&glyph.to_string(), pale(colour))));
            let transform = Transform::from_translation(place.extend(4.0));
            let transform = transform.with_scale((SIGN / TILE).extend(1.0));
            commands.spawn((ChildOf(holder), SpriteMaterial::of(letter.clone()), transform));
        }
    }
}

/// The sign of a side that has one.
pub fn side_sign(side: Side) -> Option<(char, Colour)> {
    match side {
        Side::Ally => Some(ALLY),
        Side::Neutral => Some(BYSTANDER),
        _ => None,
    }
}

/// Thin strokes in a deep colour would be lost against their outline.
fn pale(Colour(channels): Colour) -> Colour {
    Colour(channels.map(|channel| channel.midpoint(u8::MAX)))
}

/// Unless it is a boss, a unit that is whole shows no bars, which keeps a crowded room readable.
pub fn bars(unit: &UnitView) -> Vec<(f32, Colour)> {
    if unit.hp <= 0
        || unit.hp >= unit.max_hp && unit.ce >= unit.max_ce && unit.get::<BossPower>().is_none()
    {
        return Vec::new();
    }
    [(unit.hp, unit.max_hp, palette::HEALTH), (unit.ce, unit.max_ce, palette::ENERGY)]
        .into_iter()
        .filter(|&(_, most, _)| most > 0)
        .map(|(now, most, colour)| ((now as f32 / most as f32).clamp(0.0, 1.0), colour))
        .collect()
}
