//! Floating numbers and sparks: things that drift, fade and are gone.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Colour, Pos};

use crate::pictures::lettering;
use crate::space::{Layer, TILE, centre};
use crate::stamp::Stamp;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(Draw::Animate));
}

const NUMBER_SECONDS: f32 = 0.75;
const SPARK_SECONDS: f32 = 0.45;

/// Numbers on one tile follow each other at this interval, so that they do not overlap.
const NUMBER_GAP: f32 = 0.2;

/// Numbers that would wait longer than this are too stale to show.
const LONGEST_WAIT: f32 = 0.8;

/// Two screen pixels for each of the font's, at the first zoom.
const NUMBER_SCALE: f32 = 4.0 / 3.0;

/// The angle that spreads any number of points evenly around a circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Component)]
#[require(OnFloor)]
struct Fleeting {
    /// In seconds, and below 0 while it waits to appear.
    age: f32,
    life: f32,
    start: Vec2,
    travel: Vec2,
}

/// Makes numbers and sparks.
#[derive(SystemParam)]
pub struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    time: Res<'w, Time>,
    /// When each tile is free for its next number.
    busy_until: Local<'s, HashMap<Pos, f64>>,
    sparks_made: Local<'s, u16>,
}

impl Emitter<'_, '_> {
    /// Floats a number or a word up from a tile, after a delay in seconds.
    pub fn number(&mut self, tile: Pos, text: &str, colour: Colour, delay: f32) {
        let now = self.time.elapsed_secs_f64();
        self.busy_until.retain(|_, until| *until > now);
        let delay =
            self.busy_until.get(&tile).map_or(delay, |until| delay.max((until - now) as f32));
        if delay > LONGEST_WAIT {
            return;
        }
        self.busy_until.insert(tile, now + f64::from(delay + NUMBER_GAP));
        let image = lettering(text, colour);
        // A word shrinks to its tile, so that it does not run into a neighbour's.
        let fitted = NUMBER_SCALE.min(TILE / image.size_f32().x);
        let scale = (image.size_f32() * fitted / TILE).extend(1.0);
        let start = centre(tile) + Vec2::Y * 8.0;
        self.commands.spawn((
            Fleeting { age: -delay, life: NUMBER_SECONDS, start, travel: Vec2::Y * 36.0 },
            Stamp::of(self.images.add(image)),
            Layer::Numbers.at(tile).with_scale(scale),
        ));
    }

    /// Scatters sparks from a tile, after a delay in seconds.
    pub fn sparks(&mut self, tile: Pos, colour: LinearRgba, count: u32, delay: f32) {
        for _ in 0..count {
            *self.sparks_made = self.sparks_made.wrapping_add(1);
            let way = Vec2::from_angle(f32::from(*self.sparks_made) * GOLDEN_ANGLE);
            let vigour = f32::from(*self.sparks_made % 5) / 4.0;
            self.commands.spawn((
                Fleeting {
                    age: -delay,
                    life: SPARK_SECONDS * (1.0 - vigour * 0.3),
                    start: centre(tile) + way * 6.0,
                    travel: way * (6.0 + vigour * 10.0) + Vec2::Y * 10.0,
                },
                Sprite::from_color(colour.mix(&LinearRgba::WHITE, vigour * 0.5), Vec2::splat(2.0)),
                Layer::Sparks.at(tile),
            ));
        }
    }
}

fn drift(
    mut commands: Commands,
    time: Res<Time>,
    mut things: Query<(Entity, &mut Fleeting, &mut Transform, AnyOf<(&mut Stamp, &mut Sprite)>)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut fleeting, mut transform, (stamp, sprite)) in &mut things {
        redraw.write(RequestRedraw);
        fleeting.age += time.delta_secs();
        let progress = fleeting.age / fleeting.life;
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let place =
            fleeting.start + fleeting.travel * EaseFunction::QuadraticOut.sample_clamped(progress);
        transform.translation = place.extend(transform.translation.z);
        let alpha = if progress < 0.0 { 0.0 } else { (3.0 * (1.0 - progress)).min(1.0) };
        if let Some(mut stamp) = stamp {
            stamp.tint.alpha = alpha;
        } else if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
    }
}
