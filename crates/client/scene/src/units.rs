//! The figures of the units in sight.

mod auras;
mod gauges;
mod motion;

use bevy::prelude::*;
use rules::{BossPower, Pos, Side, UnitId, UnitView};
use session::Run;

pub use gauges::{bars, side_sign};
pub use motion::{Death, Motion};

use crate::pictures::{Shapes, Sprites};
use crate::space::{Layer, TILE, TOWERING, linear, room_of};
use crate::sprite_material::SpriteMaterial;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_plugins((auras::plugin, gauges::plugin, motion::plugin));
    app.add_systems(Update, match_figures.in_set(Draw::Observe));
}

/// The picture of a unit. Its children are its shadow, its [`Body`], its gauges and its auras.
#[derive(Component)]
#[require(OnFloor, Motion, Visibility)]
pub struct Figure {
    /// The unit as it was last seen.
    pub unit: UnitView,
    /// Where it is drawn, which trails its tile during a step.
    pub place: Vec2,
    /// False once it has died or left sight, while it fades.
    pub present: bool,
    /// False for a glyph, which must never be mirrored.
    has_sprite: bool,
}

impl Figure {
    /// The unit that it shows.
    pub fn id(&self) -> UnitId {
        self.unit.id
    }

    /// Whether it shows the player.
    pub fn is_player(&self) -> bool {
        self.unit.side == Side::Player
    }

    /// Whether it shows a boss, or a named curse that is hostile.
    pub fn is_boss(&self) -> bool {
        self.unit.get::<BossPower>().is_some() || self.unit.unique && self.unit.side == Side::Enemy
    }

    /// How many tiles it is across.
    fn span(&self) -> f32 {
        room_of(&self.unit).1.max_element()
    }

    /// How far its picture is raised, so that it stands on its own tiles.
    fn rise(&self) -> f32 {
        (self.stature() - self.span()) * TILE / 2.0
    }

    /// Where it is drawn once it has arrived.
    fn goal(&self) -> Vec2 {
        room_of(&self.unit).0
    }

    fn stature(&self) -> f32 {
        self.span().max(if self.is_boss() || self.unit.unique { TOWERING } else { 1.0 })
    }

    fn tile(&self) -> Pos {
        self.unit.pos
    }
}

/// The sprite of a figure.
#[derive(Component)]
struct Body;

/// The shadow of a figure.
#[derive(Component)]
struct Shadow;

fn match_figures(
    mut commands: Commands,
    run: Res<Run>,
    shapes: Res<Shapes>,
    mut sprites: Sprites,
    mut figures: Query<&mut Figure>,
    mut bodies: Query<(&ChildOf, &mut SpriteMaterial), With<Body>>,
) {
    let mut unmatched: Vec<_> = run.seen.units.iter().chain([&run.seen.player.unit]).collect();
    for (parent, mut body) in &mut bodies {
        let Ok(mut figure) = figures.get_mut(parent.parent()) else { continue };
        let index = unmatched.iter().position(|unit| unit.id == figure.id());
        figure.present = index.is_some();
        if let Some(unit) = index.map(|index| unmatched.swap_remove(index)) {
            figure.unit = unit.clone();
            figure.has_sprite = sprites.named(&unit.look.art).is_some();
            *body = dress(unit, &mut sprites);
        }
    }
    for unit in unmatched {
        let has_sprite = sprites.named(&unit.look.art).is_some();
        let shadow = SpriteMaterial::tinted(shapes.shadow.clone(), LinearRgba::NONE);
        commands.spawn((
            Figure { unit: unit.clone(), place: room_of(unit).0, present: true, has_sprite },
            Motion::facing(run.seen.player.unit.pos - unit.pos),
            Layer::Units.at(unit.pos),
            children![
                (Shadow, shadow, Transform::from_xyz(0.0, -1.0, -1.0)),
                (Body, dress(unit, &mut sprites)),
                gauges::holder(),
            ],
        ));
    }
}

fn dress(unit: &UnitView, sprites: &mut Sprites) -> SpriteMaterial {
    let mut outlined = unit.statuses.iter().filter(|status| status.outline);
    let mut next = || outlined.next().map_or(LinearRgba::NONE, |status| linear(status.look.colour));
    SpriteMaterial {
        outline: next(),
        outer_outline: next(),
        ..SpriteMaterial::of(sprites.of(&unit.look))
    }
}
