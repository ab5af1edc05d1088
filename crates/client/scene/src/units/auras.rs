//! What surrounds a figure for as long as an ability or a status is in force.

use bevy::prelude::*;

use super::{Figure, Motion, match_figures};
use crate::Draw;
use crate::effects::{ConfigFile, colours};
use crate::pulse::Pulse;
use crate::shape::Shape;
use crate::space::{Layer, TILE};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, match_auras.after(match_figures).in_set(Draw::Observe))
        .add_systems(Update, pulse_auras.in_set(Draw::Animate));
}

/// The book's name for the aura of every boss.
const BOSS: &str = "boss";

/// Over the figure's own body, even during a lunge, and under its gauges.
const IN_FRONT: f32 = 2.0;

/// The id that an aura stands for, and the colour that its bearer had.
#[derive(Component)]
struct Aura(String, rules::Colour);

fn match_auras(
    mut commands: Commands,
    book: Res<ConfigFile>,
    figures: Query<(Entity, &Figure)>,
    auras: Query<(Entity, &Aura, &ChildOf)>,
) {
    for (owner, figure) in &figures {
        let unit = &figure.unit;
        let statuses = unit.statuses.iter().map(|status| &status.id);
        let mut wanted: Vec<_> = unit.active.iter().chain(statuses).map(String::as_str).collect();
        wanted.extend(figure.is_boss().then_some(BOSS));

        let mut worn = Vec::new();
        let own = auras.iter().filter(|(.., parent)| parent.parent() == owner);
        for (entity, Aura(id, colour), _) in own {
            if wanted.contains(&id.as_str()) && *colour == unit.look.colour {
                worn.push(id.as_str());
            } else {
                commands.entity(entity).despawn();
            }
        }
        for id in wanted.into_iter().filter(|id| !worn.contains(id)) {
            for recipe in book.auras.get(id).into_iter().flat_map(|auras| &auras.0) {
                let colours = colours(recipe.colour.unwrap_or(unit.look.colour), recipe.accent);
                let scale = TILE * figure.stature();
                let shape = Shape::new(recipe.form, colours, Vec2::from(recipe.size) * scale, 0.0);
                let height = recipe.lift * scale + figure.rise();
                let behind = Layer::Underfoot.z() - Layer::Units.z();
                let z = if recipe.behind { behind } else { IN_FRONT };
                let transform = shape.placed(Vec2::Y * height, z);
                commands.spawn((
                    ChildOf(owner),
                    Aura(id.into(), unit.look.colour),
                    shape,
                    transform,
                ));
            }
        }
    }
}

fn pulse_auras(
    mut pulse: Pulse,
    motions: Query<&Motion>,
    mut auras: Query<(&ChildOf, &mut Shape), With<Aura>>,
) {
    for (parent, mut shape) in &mut auras {
        let mut next = shape.clone();
        next.time = pulse.seconds();
        next.opacity = motions.get(parent.parent()).map_or(0.0, Motion::opacity);
        shape.set_if_neq(next);
    }
}
