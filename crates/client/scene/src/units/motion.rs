//! Steps that glide, lunges, flashes and fades.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Pos, Side};

use super::{Body, Figure, Shadow};
use crate::Draw;
use crate::map::Light;
use crate::space::{Layer, TILE, centre};
use crate::stamp::Stamp;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (advance, pose).chain().in_set(Draw::Animate));
}

/// The pace of a held key, so that a walk is one smooth movement.
const STEP_SECONDS: f32 = 0.1;
const LUNGE_SECONDS: f32 = 0.16;
const FLASH_SECONDS: f32 = 0.2;
const FADE_SECONDS: f32 = 0.14;

const LUNGE_LENGTH: f32 = 11.0;
const HOP_HEIGHT: f32 = 2.0;

/// Sprites stand a little above the middle of their tile, clear of their gauges.
const LIFT: f32 = 2.0;

/// What a figure is in the middle of.
#[derive(Component, Default)]
pub struct Motion {
    faces_left: bool,
    opacity: f32,
    lunge: Option<(Vec2, Progress)>,
    flash: Option<(LinearRgba, Progress)>,
}

/// From 0 to 1, and below 0 while it waits to begin.
type Progress = f32;

impl Motion {
    /// At rest, looking along an offset.
    pub fn facing(offset: Pos) -> Self {
        Self { faces_left: offset.x < 0, ..default() }
    }

    /// How far it has faded in, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        self.opacity
    }

    /// Turns to look along an offset.
    pub fn face(&mut self, offset: Pos) {
        if offset.x != 0 {
            self.faces_left = offset.x < 0;
        }
    }

    /// Darts along an offset and back, after a delay in seconds.
    pub fn lunge(&mut self, offset: Pos, delay: f32) {
        self.face(offset);
        self.lunge = Some((centre(offset).normalize_or_zero(), -delay / LUNGE_SECONDS));
    }

    /// Flashes in a colour, after a delay in seconds.
    pub fn flash(&mut self, colour: LinearRgba, delay: f32) {
        self.flash = Some((colour, -delay / FLASH_SECONDS));
    }
}

fn advance(
    mut commands: Commands,
    time: Res<Time>,
    mut figures: Query<(Entity, &mut Figure, &mut Motion)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    for (entity, mut figure, mut motion) in &mut figures {
        // A figure that has fallen behind hurries, so the picture never lags the game.
        let goal = centre(figure.tile());
        let behind = (goal - figure.place).abs().max_element();
        let stride = behind.max(TILE) * seconds / STEP_SECONDS;
        figure.place =
            if stride < behind { figure.place.lerp(goal, stride / behind) } else { goal };

        motion.lunge = tick(motion.lunge, seconds / LUNGE_SECONDS);
        motion.flash = tick(motion.flash, seconds / FLASH_SECONDS);
        let acting = motion.lunge.is_some() || motion.flash.is_some();
        let fade = if figure.present || acting { seconds } else { -seconds } / FADE_SECONDS;
        motion.opacity = (motion.opacity + fade).clamp(0.0, 1.0);

        if !figure.present && motion.opacity == 0.0 {
            commands.entity(entity).despawn();
        }
        if acting || behind > 0.0 || motion.opacity < 1.0 {
            redraw.write(RequestRedraw);
        }
    }
}

fn tick<T>(running: Option<(T, Progress)>, step: f32) -> Option<(T, Progress)> {
    running.map(|(what, progress)| (what, progress + step)).filter(|(_, progress)| *progress < 1.0)
}

fn pose(
    light: Res<Light>,
    mut figures: Query<(&Figure, &Motion, &Children, &mut Transform)>,
    mut bodies: Query<(&mut Stamp, &mut Transform), (With<Body>, Without<Figure>)>,
    mut shadows: Query<&mut Stamp, (With<Shadow>, Without<Body>)>,
) {
    for (figure, motion, children, mut transform) in &mut figures {
        // Lower figures stand in front.
        let z = Layer::Units.z() - figure.place.y / TILE * 0.001;
        transform.translation = figure.place.extend(z);

        let arc = |progress: f32| (progress.clamp(0.0, 1.0) * PI).sin();
        let lunge = motion.lunge.map_or(Vec2::ZERO, |(way, progress)| way * arc(progress));
        let hop = arc((centre(figure.tile()) - figure.place).abs().max_element() / TILE);
        let stature = figure.stature();
        let lift = LIFT + (stature - 1.0) * TILE / 2.0;
        let offset = lunge * LUNGE_LENGTH + Vec2::Y * (lift + hop * HOP_HEIGHT);
        let flash = motion.flash.filter(|(_, progress)| *progress >= 0.0);
        let flash = flash.map_or(LinearRgba::NONE, |(colour, done)| colour.with_alpha(1.0 - done));
        // Figures dim less than the floor does, so that a far enemy is never missed.
        let brightness = light.brightness(figure.tile()).lerp(1.0, 0.5);
        let tint = (LinearRgba::WHITE * brightness).with_alpha(motion.opacity);
        // The art has enemies looking left, and the player's side looking right.
        let drawn_facing_left = figure.unit.side == Side::Enemy;
        let fallen = figure.is_player() && figure.unit.hp <= 0 && motion.flash.is_none();

        for &child in children {
            if let Ok((mut stamp, mut body)) = bodies.get_mut(child) {
                body.translation = offset.extend(if motion.lunge.is_some() { 1.0 } else { 0.0 });
                let mirrored = figure.has_sprite && motion.faces_left != drawn_facing_left;
                body.scale = Vec3::new(if mirrored { -stature } else { stature }, stature, 1.0);
                body.rotation =
                    Quat::from_rotation_z(if fallen { PI / 2.0 * body.scale.x } else { 0.0 });
                let posed = Stamp { tint, flash, ..stamp.clone() };
                stamp.set_if_neq(posed);
            } else if let Ok(mut shadow) = shadows.get_mut(child) {
                let shade = LinearRgba::BLACK.with_alpha(0.55 * motion.opacity);
                shadow.reborrow().map_unchanged(|shadow| &mut shadow.tint).set_if_neq(shade);
            }
        }
    }
}
