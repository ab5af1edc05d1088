//! `effects.ron`: how events, lasting abilities and domains look. Lengths are in tiles.

use std::collections::BTreeMap;

use content::{Definition, Schema};
use rules::{Colour, Event};
use serde::Deserialize;

use crate::{Ascii, CellStyle, ConfigFile, Drawing, Form, Layers, Place, bounds};

/// How things look on the map. It changes no rule. Lengths are in tiles and times in seconds.
#[content::documented]
#[derive(Clone, Default, PartialEq)]
pub struct Effects {
    /// In the order in which they are tried.
    pub events: Vec<Recipe>,
    /// By the id of an ability in force or of a status.
    pub auras: BTreeMap<String, Auras>,
    /// By a domain's art.
    pub patterns: BTreeMap<String, Pattern>,
    /// By the id of a terrain.
    pub lights: BTreeMap<String, Light>,
    /// By the kind of the creature that they belong to, or under any other name.
    pub voices: BTreeMap<String, Voice>,
    /// The proportions and the light of the ASCII display.
    pub ascii: Ascii,
    /// By the id of a terrain.
    pub cells: BTreeMap<String, CellStyle>,
}

impl ConfigFile for Effects {
    const FILE: &'static str = "effects.ron";

    fn describe(schema: &mut Schema) {
        schema.add_section::<Recipe>();
        schema.add_section::<Auras>();
        schema.add_section::<Pattern>();
        schema.add_section::<Light>();
        schema.add_section::<Voice>();
        schema.add_settings::<Ascii>();
        schema.add_section::<CellStyle>();
    }

    fn gather(layers: &Layers) -> Self {
        Self {
            events: layers.newest_first(),
            auras: layers.entries().collect(),
            patterns: layers.entries().collect(),
            lights: layers.entries().collect(),
            voices: layers.entries().collect(),
            ascii: layers.settings(),
            cells: layers.entries().collect(),
        }
    }
}

impl Effects {
    /// The name of the voice in which an event is told over the map, if it is.
    pub fn voice(&self, event: &Event) -> Option<&str> {
        let tells = |voice: &Voice| voice.0.iter().any(|kind| kind == event.kind);
        self.voices.iter().find(|(_, voice)| tells(voice)).map(|(name, _)| name.as_str())
    }

    /// The parts of the first recipe that fits an event.
    pub fn parts(&self, event: &Event) -> &[Part] {
        let subject =
            event.subject.as_ref().map(|subject| content::Renamed::as_written(subject.id));
        let fits = |recipe: &&Recipe| {
            recipe.on.iter().any(|kind| kind == event.kind)
                && (recipe.about.is_empty() || recipe.about.iter().any(|id| subject == Some(id)))
                && recipe.when.iter().all(|flag| event.value(flag) != 0)
        };
        self.events.iter().find(fits).map_or(&[], |recipe| &recipe.show)
    }
}

/// What events show. An event plays the first entry that fits it, and a pack's new entries are
/// tried first.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The kinds of event. `cursedrl-lab play` prints them.
    pub on: Vec<String>,
    /// The ids of their subjects; any, if left out.
    #[serde(default)]
    pub about: Vec<String>,
    /// Numbers of the event, none of which may be 0.
    #[serde(default)]
    pub when: Vec<String>,
    /// What is drawn.
    #[serde(deserialize_with = "bounds::list::<32, _, _>")]
    pub show: Vec<Part>,
}

impl Definition for Recipe {
    const SECTION: &'static str = "events";
    const NOUN: &'static str = "recipe";
}

/// One thing that an event shows.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// The drawing; `Flare` if left out.
    pub draw: Drawing,
    /// Where it is drawn; `Target` if left out.
    pub at: Place,
    /// Its colour; that of the status or unit concerned if left out.
    pub colour: Option<Colour>,
    /// Its second colour; a pale shade of the first if left out.
    pub accent: Option<Colour>,
    /// When it starts.
    #[serde(deserialize_with = "bounds::number::<0, 5, _>")]
    pub after: f32,
    /// How long it lasts; a little over half a second if left out.
    #[serde(deserialize_with = "bounds::number::<0, 5, _>")]
    pub seconds: f32,
    /// A further delay for each tile from the actor.
    #[serde(deserialize_with = "bounds::number::<0, 5, _>")]
    pub ripple: f32,
    /// The part of the `Tiles` that get it; all if left out.
    #[serde(deserialize_with = "bounds::number::<0, 1, _>")]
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

/// A shape that goes where its bearer goes.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    /// Which form.
    pub form: Form,
    /// Its width and height.
    #[serde(deserialize_with = "bounds::pair::<64, _>")]
    pub size: (f32, f32),
    /// Its colour; the bearer's if left out.
    pub colour: Option<Colour>,
    /// Its second colour; a pale shade of the first if left out.
    pub accent: Option<Colour>,
    /// How far it is raised.
    #[serde(default, deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
    pub lift: f32,
    /// Whether the bearer stands in front of it.
    #[serde(default)]
    pub behind: bool,
}

/// Shapes that go where their bearer goes, by the id of an ability in force or of a status. Every
/// boss has `boss`.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Auras(#[serde(deserialize_with = "bounds::list::<8, _, _>")] pub Vec<Aura>);

impl Definition for Auras {
    const SECTION: &'static str = "auras";
    const NOUN: &'static str = "aura";
}

/// The floor of each domain, by the `art` of its look.
#[content::documented]
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Pattern {
    /// A field of stars.
    Cosmos = 1,
    /// Moving shadow.
    #[default]
    Ink,
    /// Cracked, glowing rock.
    Magma,
    /// The face of a clock.
    Dial,
}

impl Definition for Pattern {
    const SECTION: &'static str = "patterns";
    const NOUN: &'static str = "pattern";
}

/// The light that terrain gives, by its id.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// Its colour.
    pub colour: Colour,
    /// The distance at which nothing is left of it.
    #[serde(deserialize_with = "bounds::number::<0, 12, _>")]
    pub reach: f32,
    /// Whether the terrain's picture wavers, as a flame does.
    #[serde(default)]
    pub flickers: bool,
}

impl Definition for Light {
    const SECTION: &'static str = "lights";
    const NOUN: &'static str = "light";
}

/// The events whose messages are also shown over the map. Under the kind of a creature, they have
/// its portrait while it is in sight.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Voice(pub Vec<String>);

impl Definition for Voice {
    const SECTION: &'static str = "voices";
    const NOUN: &'static str = "voice";
}
