//! The recipes of `assets/effects.ron`, whose opening comment explains each field.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::{Colour, Event};
use serde::Deserialize;

use crate::pictures::read_ron;
use crate::shape::Form;
use crate::space::linear;

pub fn plugin(app: &mut App) {
    app.insert_resource(read_ron::<Book>("effects.ron"));
}

/// How events, lasting abilities and domains look.
#[derive(Resource, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    events: Vec<Recipe>,
    /// By the id of an ability in force or of a status.
    pub auras: BTreeMap<String, Vec<Aura>>,
    /// By a domain's art.
    pub domains: BTreeMap<String, Pattern>,
}

impl Book {
    /// The parts of the first recipe that fits an event.
    pub fn parts(&self, event: &Event) -> &[Part] {
        let subject = event.subject.as_ref().map(|subject| subject.id);
        let fits = |recipe: &&Recipe| {
            recipe.on.iter().any(|kind| kind == event.kind)
                && (recipe.about.is_empty() || recipe.about.iter().any(|id| subject == Some(id)))
                && recipe.when.iter().all(|flag| event.value(flag) != 0)
        };
        self.events.iter().find(fits).map_or(&[], |recipe| &recipe.show)
    }
}

/// A colour and its accent, which is a pale shade of it unless one is given.
pub fn colours(colour: Colour, accent: Option<Colour>) -> (LinearRgba, LinearRgba) {
    let colour = linear(colour);
    (colour, accent.map_or(colour.mix(&LinearRgba::WHITE, 0.65), linear))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    on: Vec<String>,
    #[serde(default)]
    about: Vec<String>,
    #[serde(default)]
    when: Vec<String>,
    show: Vec<Part>,
}

/// One thing that an event shows.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub draw: Drawing,
    pub at: Place,
    pub colour: Option<Colour>,
    pub accent: Option<Colour>,
    pub after: f32,
    pub seconds: f32,
    pub ripple: f32,
    pub share: f32,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            draw: Drawing::Flare,
            at: Place::Target,
            colour: None,
            accent: None,
            after: 0.0,
            seconds: 0.6,
            ripple: 0.0,
            share: 1.0,
        }
    }
}

/// Where a part is drawn.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Place {
    Actor,
    Target,
    Player,
    Spot,
    Area,
    Tiles,
    End,
    Sky,
}

/// The general emitters.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Drawing {
    Flare,
    Light(f32),
    Flash,
    Fall,
    Unravel,
    Shake(u8),
    Word(String),
    Title(String),
    Sparks(Sparks),
    Shape {
        form: Form,
        size: Vec2,
        #[serde(default)]
        degrees: f32,
        #[serde(default)]
        lift: f32,
        #[serde(default)]
        behind: bool,
    },
    Link {
        form: Form,
        from: Place,
        width: f32,
    },
}

/// A handful of small rectangles that fly.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sparks {
    pub count: u8,
    pub size: Vec2,
    pub radius: (f32, f32),
    pub rise: f32,
    pub swirl: f32,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { count: 10, size: Vec2::splat(2.0), radius: (0.25, 0.7), rise: 0.35, swirl: 0.0 }
    }
}

/// A shape that goes where its bearer goes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    pub form: Form,
    pub size: Vec2,
    pub colour: Option<Colour>,
    pub accent: Option<Colour>,
    #[serde(default)]
    pub lift: f32,
    #[serde(default)]
    pub behind: bool,
}

/// The floor of a domain, as the terrain shader numbers them.
#[derive(Clone, Copy, Default, Deserialize)]
pub enum Pattern {
    Cosmos = 1,
    #[default]
    Ink,
    Magma,
    Dial,
}
