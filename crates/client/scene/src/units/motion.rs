//! Steps that glide, lunges, flashes, fades and deaths.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Pos, Side};
use session::{Animation, Settings};

use super::{Body, Figure, Shadow};
use crate::Draw;
use crate::effects::Fleeting;
use crate::map::{Glow, Light};
use crate::space::{Layer, TILE, centre};
use crate::sprite_material::SpriteMaterial;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (advance, pose).chain().in_set(Draw::Animate))
        .add_systems(Update, hurry_deaths.in_set(Draw::Hurry));
}

/// The pace of a held key, so that a walk is one smooth movement.
const STEP_SECONDS: f32 = 0.1;
const LUNGE_SECONDS: f32 = 0.16;
const FLASH_SECONDS: f32 = 0.2;
const FADE_SECONDS: f32 = 0.14;

const LUNGE_LENGTH: f32 = 11.0;
const HOP_HEIGHT: f32 = 2.0;

/// Where a fallen body lies: backward of where it stood, and lower.
const SLUMP: Vec2 = Vec2::new(4.0, -8.0);

/// Sprites stand a little above the middle of their tile, clear of their gauges.
const LIFT: f32 = 2.0;

/// What a figure is in the middle of.
#[derive(Component, Default)]
pub struct Motion {
    faces_left: bool,
    opacity: f32,
    lunge: Option<(Vec2, Progress)>,
    flash: Option<(LinearRgba, Progress)>,
    death: Option<(Death, Fleeting)>,
}

/// How a figure leaves the world.
#[derive(Clone, Copy, PartialEq)]
pub enum Death {
    /// It topples backward, and lies for a moment.
    Fall,
    /// It comes apart into threads, from the head down.
    Unravel,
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

    /// Begins to die.
    pub fn die(&mut self, death: Death, timing: Fleeting) {
        self.death = Some((death, timing));
    }

    /// How far its lunge has taken it, up to a length of 1.
    pub fn lunging(&self) -> Vec2 {
        self.lunge.map_or(Vec2::ZERO, |(way, progress)| way * arc(progress))
    }

    /// The colour of its flash, with what is left of that as the alpha.
    pub fn flashing(&self) -> LinearRgba {
        let flash = self.flash.filter(|(_, progress)| *progress >= 0.0);
        flash.map_or(LinearRgba::NONE, |(colour, done)| colour.with_alpha(1.0 - done))
    }

    /// How far it is through dying, from 0 to 1.
    pub fn death(&self) -> f32 {
        self.dying(Death::Fall).max(self.dying(Death::Unravel))
    }

    /// How far it is through dying in this way, from 0 to 1.
    fn dying(&self, way: Death) -> f32 {
        let death = self.death.filter(|&(death, _)| death == way);
        death.map_or(0.0, |(_, timing)| timing.progress().clamp(0.0, 1.0))
    }
}

fn hurry_deaths(mut motions: Query<&mut Motion>) {
    for mut motion in &mut motions {
        if let Some((_, timing)) = &mut motion.death {
            timing.hurry();
        }
    }
}

fn advance(
    mut commands: Commands,
    time: Res<Time<Animation>>,
    settings: Res<Settings>,
    viewer: Option<Res<viewer::Viewer>>,
    mut figures: Query<(Entity, &mut Figure, &mut Motion)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let rushing = viewer.is_some_and(|viewer| viewer.is_rushing());
    let seconds = time.delta_secs().max(if rushing { FADE_SECONDS } else { 0.0 });
    for (entity, mut figure, mut motion) in &mut figures {
        // A figure that has fallen behind hurries, so the picture never lags the game.
        let goal = figure.goal();
        let behind = (goal - figure.place).abs().max_element();
        let stride = behind.max(TILE) * seconds / STEP_SECONDS;
        let glides = stride < behind && !settings.reduced_motion;
        figure.place = if glides { figure.place.lerp(goal, stride / behind) } else { goal };

        motion.lunge =
            tick(motion.lunge, seconds / LUNGE_SECONDS).filter(|_| !settings.reduced_motion);
        motion.flash =
            tick(motion.flash, seconds / FLASH_SECONDS).filter(|_| !settings.reduced_flashes);
        // A recording that is wound back raises the dead.
        motion.death.take_if(|_| figure.present && figure.unit.hp > 0);
        let dying = motion.death.as_mut().is_some_and(|(_, timing)| {
            timing.advance(seconds);
            timing.progress() < 1.0
        });
        let acting = dying || motion.lunge.is_some() || motion.flash.is_some();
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

/// Out and back.
fn arc(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * PI).sin()
}

fn tick<T>(running: Option<(T, Progress)>, step: f32) -> Option<(T, Progress)> {
    running.map(|(what, progress)| (what, progress + step)).filter(|(_, progress)| *progress < 1.0)
}

fn pose(
    light: Res<Light>,
    glow: Res<Glow>,
    mut figures: Query<(&Figure, &Motion, &Children, &mut Transform)>,
    mut bodies: Query<(&mut SpriteMaterial, &mut Transform), (With<Body>, Without<Figure>)>,
    mut shadows: Query<&mut SpriteMaterial, (With<Shadow>, Without<Body>)>,
) {
    for (figure, motion, children, mut transform) in &mut figures {
        // Lower figures stand in front.
        let z = Layer::Units.z() - figure.place.y / TILE * 0.001;
        transform.translation = figure.place.extend(z);

        let lunge = motion.lunging();
        let hop = arc((figure.goal() - figure.place).abs().max_element() / TILE);
        let (stature, is_large) = (figure.stature(), figure.span() > 1.0);
        let lift = figure.rise() + if is_large { 0.0 } else { LIFT };
        let fallen = EaseFunction::BounceOut.sample_clamped(motion.dying(Death::Fall) * 1.3);
        let backward = if motion.faces_left { 1.0 } else { -1.0 };
        let slump = Vec2::new(backward * SLUMP.x, SLUMP.y) * fallen * stature;
        let offset = lunge * LUNGE_LENGTH + Vec2::Y * (lift + hop * HOP_HEIGHT) + slump;
        let unravelled = motion.dying(Death::Unravel);
        let flash = motion.flashing();
        // Figures dim less than the floor does, so that a far enemy is never missed.
        let brightness = light.brightness(figure.tile()).lerp(1.0, 0.5);
        let tint =
            (LinearRgba::WHITE * brightness + glow.on(figure.tile())).with_alpha(motion.opacity);
        // The art has enemies and bystanders looking left, and the player's side looking right.
        let drawn_facing_left = matches!(figure.unit.side, Side::Enemy | Side::Neutral);

        for &child in children {
            if let Ok((mut surface, mut body)) = bodies.get_mut(child) {
                body.translation = offset.extend(if motion.lunge.is_some() { 1.0 } else { 0.0 });
                let mirrored =
                    figure.has_sprite && !is_large && motion.faces_left != drawn_facing_left;
                body.scale = Vec3::new(if mirrored { -stature } else { stature }, stature, 1.0);
                body.rotation = Quat::from_rotation_z(-backward * fallen * PI / 2.0);
                let posed = SpriteMaterial { tint, flash, unravelled, ..surface.clone() };
                surface.set_if_neq(posed);
            } else if let Ok(mut shadow) = shadows.get_mut(child) {
                let shade =
                    LinearRgba::BLACK.with_alpha(0.55 * motion.opacity * (1.0 - unravelled));
                shadow.reborrow().map_unchanged(|shadow| &mut shadow.tint).set_if_neq(shade);
            }
        }
    }
}
