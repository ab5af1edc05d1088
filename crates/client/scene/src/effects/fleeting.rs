//! Numbers, words, sparks and shapes: things that appear, run their course and are gone.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Colour, Pos};
use session::{Animation, MapProjection};

use crate::map::Source;
use crate::pictures::lettering;
use crate::shape::Shape;
use crate::space::{Layer, TILE, centre, palette};
use crate::sprite_material::SpriteMaterial;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (retire_titles, age, (drift, unfold)).chain().in_set(Draw::Animate))
        .add_systems(Update, hurry.in_set(Draw::Hurry));
}

/// What is still playing at the next key runs to its end in this time.
const HURRIED_SECONDS: f32 = 0.1;

const NUMBER_SECONDS: f32 = 0.75;

/// Numbers on one tile follow each other at this interval, so that they do not overlap.
const NUMBER_GAP: f32 = 0.2;

/// Numbers that would wait longer than this are too stale to show.
const LONGEST_WAIT: f32 = 0.8;

/// Two screen pixels for each of the font's, at the first zoom.
const NUMBER_SCALE: f32 = 4.0 / 3.0;

/// Titles stand clear of the numbers that rise beneath them.
const TITLE_HEIGHT: f32 = 56.0;

/// No effect waits or lasts longer than this many seconds, whatever its recipe says.
const LONGEST_LIFE: f32 = 5.0;

/// The angle that spreads any number of points evenly around a circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// When something appears, and for how long.
#[derive(Component, Clone, Copy)]
#[require(OnFloor)]
pub struct Fleeting {
    /// In seconds, and below 0 while it waits to appear.
    age: f32,
    life: f32,
    /// How fast it ages, which is 1 until it is hurried.
    pace: f32,
}

impl Fleeting {
    /// Appears after a delay and lasts a while, both in seconds. Absurd times are cut to size.
    pub fn new(delay: f32, life: f32) -> Self {
        let sane = |seconds: f32| if seconds > 0.0 { seconds.min(LONGEST_LIFE) } else { 1e-3 };
        Self { age: -sane(delay), life: sane(life), pace: 1.0 }
    }

    /// From 0 to 1 while it shows, below that before, and above that after.
    pub fn progress(self) -> f32 {
        self.age / self.life
    }

    /// Lets some seconds pass.
    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds * self.pace;
    }

    /// Makes it end within a moment.
    pub fn hurry(&mut self) {
        self.pace = self.pace.max((self.life - self.age) / HURRIED_SECONDS);
    }
}

/// A handful of small rectangles that fly, as a recipe describes them.
pub struct Sparks {
    pub count: u8,
    pub size: Vec2,
    pub radius: (f32, f32),
    pub rise: f32,
    pub swirl: f32,
}

#[derive(Component)]
struct Title;

/// What a floating picture of text says.
#[derive(Component)]
pub struct Words {
    pub text: String,
    pub colour: Colour,
    /// -1 for a number that rises from its tile, 1 for one that sinks, and 0 for a title.
    pub way: f32,
}

/// A path around a point, which may also rise.
#[derive(Component, Default)]
struct Flight {
    origin: Vec2,
    /// At the start and at the end, as are the radii.
    angles: (f32, f32),
    radii: (f32, f32),
    rise: f32,
}

impl Flight {
    fn place(&self, progress: f32) -> Vec2 {
        // What is thrown out slows down, and what is drawn in speeds up.
        let is_inward = self.radii.1 < self.radii.0;
        let pace = if is_inward { EaseFunction::QuadraticIn } else { EaseFunction::QuadraticOut };
        let done = pace.sample_clamped(progress);
        let way = Vec2::from_angle(self.angles.0.lerp(self.angles.1, done));
        self.origin + way * self.radii.0.lerp(self.radii.1, done) + Vec2::Y * self.rise * done
    }
}

/// The way that numbers leave a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Up,
    Down,
}

/// Makes fleeting things.
#[derive(SystemParam)]
pub struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    time: Res<'w, Time<Animation>>,
    /// When each tile is free for its next number.
    busy_until: Local<'s, HashMap<(Pos, Lane), f64>>,
    rolls_made: Local<'s, u32>,
}

impl Emitter<'_, '_> {
    /// Floats a number or a word up from a tile, after a delay in seconds.
    pub fn number(&mut self, tile: Pos, text: &str, colour: Colour, delay: f32) {
        self.queue((tile, Lane::Up), text, colour, delay);
    }

    /// Sinks a shield and an amount from a tile, apart from the damage that rises.
    pub fn blocked(&mut self, tile: Pos, amount: i64, delay: f32) {
        self.queue((tile, Lane::Down), &format!("◊{amount}"), palette::GUARD, delay);
    }

    fn queue(&mut self, way @ (tile, lane): (Pos, Lane), text: &str, colour: Colour, delay: f32) {
        let now = self.time.elapsed_secs_f64();
        self.busy_until.retain(|_, until| *until > now);
        let delay =
            self.busy_until.get(&way).map_or(delay, |until| delay.max((until - now) as f32));
        if delay > LONGEST_WAIT {
            return;
        }
        self.busy_until.insert(way, now + f64::from(delay + NUMBER_GAP));
        let image = lettering(text, colour);
        // A word shrinks to its tile, so that it does not run into a neighbour's.
        let fitted = NUMBER_SCALE.min(TILE / image.size_f32().x);
        let (height, rise) = if lane == Lane::Up { (8.0, 36.0_f32) } else { (-8.0, -24.0) };
        let flight = Flight { origin: centre(tile) + Vec2::Y * height, rise, ..default() };
        self.float(image, fitted, flight, Fleeting::new(delay, NUMBER_SECONDS)).insert(Words {
            text: text.into(),
            colour,
            way: -rise.signum(),
        });
    }

    /// Shows large words above a point.
    pub fn title(&mut self, place: Vec2, text: &str, colour: Colour, timing: Fleeting) {
        let flight = Flight { origin: place + Vec2::Y * TITLE_HEIGHT, rise: 10.0, ..default() };
        let text = text.to_uppercase();
        self.float(lettering(&text, colour), NUMBER_SCALE, flight, timing)
            .insert((Title, Words { text, colour, way: 0.0 }));
    }

    fn float(
        &mut self,
        image: Image,
        scale: f32,
        flight: Flight,
        timing: Fleeting,
    ) -> EntityCommands<'_> {
        let transform = Transform::from_xyz(0.0, 0.0, Layer::Numbers.z())
            .with_scale((image.size_f32() * scale / TILE).extend(1.0));
        self.commands.spawn((timing, flight, transform, SpriteMaterial::of(self.images.add(image))))
    }

    /// Scatters sparks around a point, each between two colours. Their radii count in `unit`s.
    pub fn sparks(
        &mut self,
        sparks: &Sparks,
        (origin, unit): (Vec2, f32),
        (colour, accent): (LinearRgba, LinearRgba),
        timing: Fleeting,
    ) {
        let first_angle = self.roll() * TAU;
        for index in 0..sparks.count {
            let angle = first_angle + f32::from(index) * GOLDEN_ANGLE;
            let reach = unit * 0.45.lerp(1.0, self.roll());
            let flight = Flight {
                origin,
                angles: (angle, angle + sparks.swirl * TAU),
                radii: (sparks.radius.0 * reach, sparks.radius.1 * reach),
                rise: sparks.rise * TILE * 0.5.lerp(1.0, self.roll()),
            };
            // Some start late and some end early, so that they do not move as one.
            let late = timing.life * 0.3 * self.roll();
            let life = timing.life * 0.5.lerp(0.7, self.roll());
            let sprite = Sprite::from_color(colour.mix(&accent, self.roll().powi(2)), sparks.size);
            let transform = Transform::from_xyz(0.0, 0.0, Layer::Sparks.z() + 1.0);
            self.commands.spawn((
                Fleeting::new(late - timing.age, life),
                flight,
                sprite,
                transform,
            ));
        }
    }

    /// Plays a shape once through.
    pub fn shape(&mut self, mut shape: Shape, transform: Transform, timing: Fleeting) {
        shape.seed = self.roll();
        self.commands.spawn((timing, shape, transform));
    }

    /// Lets a light flare and fade.
    pub fn light(&mut self, source: Source, timing: Fleeting) {
        self.commands.spawn((timing, source));
    }

    /// A number from 0 to 1. Effects never draw on the run's own chance.
    pub fn roll(&mut self) -> f32 {
        *self.rolls_made = self.rolls_made.wrapping_add(0x9e37_79b9);
        let mixed = (*self.rolls_made ^ *self.rolls_made >> 16).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35) >> 16) as f32 / 65_536.0
    }
}

/// A new title takes the place of the old, which it would otherwise run into.
fn retire_titles(mut commands: Commands, titles: Query<(Entity, Ref<Title>)>) {
    if titles.iter().any(|(_, title)| title.is_added()) {
        for (entity, _) in titles.iter().filter(|(_, title)| !title.is_added()) {
            commands.entity(entity).despawn();
        }
    }
}

fn hurry(mut things: Query<&mut Fleeting>) {
    things.iter_mut().for_each(|mut fleeting| fleeting.hurry());
}

fn age(
    mut commands: Commands,
    time: Res<Time<Animation>>,
    mut things: Query<(Entity, &mut Fleeting)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut fleeting) in &mut things {
        fleeting.advance(time.delta_secs());
        if fleeting.progress() >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
    if !things.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn drift(
    window: Single<&Window>,
    projection: Res<MapProjection>,
    mut things: Query<(
        &Fleeting,
        &Flight,
        &mut Transform,
        AnyOf<(&mut SpriteMaterial, &mut Sprite)>,
    )>,
) {
    // Text that stood between the screen's pixels would blur.
    let pixels_in_unit = (projection.tile.y / TILE * window.scale_factor()).max(0.1);
    for (fleeting, flight, mut transform, (surface, sprite)) in &mut things {
        let progress = fleeting.progress();
        let place = (flight.place(progress) * pixels_in_unit).round() / pixels_in_unit;
        transform.translation = place.extend(transform.translation.z);
        let alpha = if progress < 0.0 { 0.0 } else { (3.0 * (1.0 - progress)).min(1.0) };
        if let Some(mut surface) = surface {
            surface.tint.alpha = alpha;
        } else if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
            // A streak points the way that it flies.
            if sprite.custom_size.is_some_and(|size| size.x != size.y) {
                let heading = flight.place(progress + 0.05) - flight.place(progress - 0.05);
                transform.rotation = Quat::from_rotation_z(heading.to_angle());
            }
        }
    }
}

fn unfold(mut shapes: Query<(&Fleeting, &mut Shape)>) {
    for (fleeting, mut shape) in &mut shapes {
        shape.time = fleeting.progress();
        shape.opacity = if shape.time < 0.0 { 0.0 } else { (3.0 * (1.0 - shape.time)).min(1.0) };
    }
}
