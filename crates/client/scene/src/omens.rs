//! The tiles on which announced attacks will land. How soon is told three ways, so that no colour
//! is needed: a number on each tile, the breadth of its stripes, and their colour.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::{Colour, Observation, Pos};
use session::Run;
use telegraphs::Telegraphs;

use crate::marks::borders;
use crate::pictures::{Shapes, lettering};
use crate::pulse::Pulse;
use crate::space::{Layer, TILE, centre, linear, palette};
use crate::sprite_material::SpriteMaterial;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_omens.in_set(Draw::Observe))
        .add_systems(Update, throb.in_set(Draw::Animate));
}

/// The colour of an omen that lands after the next action.
pub const IMMINENT: Colour = Colour([0xff, 0x38, 0x30]);
/// The colour of any other.
pub const COMING: Colour = Colour([0xff, 0xb8, 0x40]);
/// The middle of a tile's number, from the tile's.
const NUMBER: Vec2 = Vec2::new(-10.0, 9.0);
/// The same for the sign over a player who stands on one.
const ALARM: Vec2 = Vec2::new(0.0, 27.0);

#[derive(Component)]
#[require(OnFloor)]
struct OmenMark;

/// Swells and shrinks around this scale.
#[derive(Component)]
struct Throbs(Vec3);

/// Each marked tile, with the actions left before the first of its omens lands.
pub fn soonest(seen: &Observation) -> BTreeMap<Pos, u32> {
    let mut soonest = BTreeMap::<Pos, u32>::new();
    for omen in seen.list::<Telegraphs>() {
        let is_open = |&&tile: &&Pos| seen.map.terrain(tile).is_some_and(|it| it.walkable);
        for &tile in omen.tiles.iter().filter(is_open) {
            let turns = soonest.entry(tile).or_insert(omen.turns);
            *turns = omen.turns.min(*turns);
        }
    }
    soonest
}

fn mark_omens(
    mut commands: Commands,
    run: Res<Run>,
    shapes: Res<Shapes>,
    placed: Query<Entity, With<OmenMark>>,
    mut images: ResMut<Assets<Image>>,
    mut written: Local<HashMap<String, (Handle<Image>, Vec2)>>,
) {
    for mark in &placed {
        commands.entity(mark).try_despawn();
    }
    let seen = &run.seen;
    let soonest = soonest(seen);
    let mut write = |text: String, place: Vec2, scale: f32| {
        let (image, size) = written.entry(text).or_insert_with_key(|text| {
            let image = lettering(text, palette::WHITE);
            let size = image.size_f32();
            (images.add(image), size)
        });
        let transform = Transform::from_translation(place.extend(Layer::Brackets.z()));
        (
            SpriteMaterial::of(image.clone()),
            transform.with_scale((*size * scale / TILE).extend(1.0)),
        )
    };
    let style = |turns| match turns {
        ..=1 => (&shapes.bars, linear(IMMINENT)),
        _ => (&shapes.stripes, linear(COMING)),
    };
    for (&tile, &turns) in &soonest {
        let (pattern, colour) = style(turns);
        let floor = Transform::from_translation(centre(tile).extend(Layer::Things.z() - 1.0));
        commands.spawn((OmenMark, SpriteMaterial::tinted(pattern.clone(), colour), floor));
        commands.spawn((OmenMark, write(turns.to_string(), centre(tile) + NUMBER, 4.0 / 3.0)));
        for side in borders(tile, |beside| soonest.get(&beside).is_some_and(|&it| it <= turns)) {
            let rim = colour.mix(&LinearRgba::WHITE, 0.25);
            commands.spawn((OmenMark, SpriteMaterial::tinted(shapes.rim.clone(), rim), side));
        }
    }
    let here = seen.player.unit.pos;
    if let Some(&turns) = soonest.get(&here).filter(|_| !run.is_over()) {
        let (alarm, place) = write("!".into(), centre(here) + ALARM, 2.0);
        let alarm = SpriteMaterial { tint: style(turns).1.mix(&LinearRgba::WHITE, 0.2), ..alarm };
        commands.spawn((OmenMark, alarm, place, Throbs(place.scale)));
        let brackets = SpriteMaterial {
            outline: linear(palette::OUTLINE),
            ..SpriteMaterial::of(shapes.brackets.clone())
        };
        commands.spawn((OmenMark, brackets, Layer::Gauges.at(here), Throbs(Vec3::splat(1.15))));
    }
}

fn throb(mut pulse: Pulse, mut marks: Query<(&Throbs, &mut Transform)>) {
    for (Throbs(scale), mut transform) in &mut marks {
        transform.scale = *scale * (1.0 + 0.12 * (pulse.seconds() * 8.0).sin());
    }
}
