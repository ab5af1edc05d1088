//! `moods.ron`: the tiles, light and props of each stretch of the tower.

use content::{Definition, Schema};
use rules::Colour;
use serde::Deserialize;

use crate::{ConfigFile, Layers, bounds};

/// How each stretch of the tower looks.
#[content::documented]
#[derive(Clone, Default, PartialEq)]
pub struct Moods(pub Vec<Mood>);

impl ConfigFile for Moods {
    const FILE: &'static str = "moods.ron";

    fn describe(schema: &mut Schema) {
        schema.add_section::<Mood>();
    }

    fn gather(layers: &Layers) -> Self {
        Self(layers.newest_first())
    }
}

impl Moods {
    /// The mood of a floor's territory, or else of its land or its number. A floor that no mood lists
    /// takes the last, so that a taller tower needs no more art.
    pub fn of(&self, floor: u32, territory: Option<&str>, land: Option<&str>) -> Mood {
        let within = |place| self.0.iter().filter(move |it| it.territory.as_deref() == place);
        let fits = |mood: &&Mood| {
            (mood.floors.0..=mood.floors.1).contains(&floor)
                && mood.land.as_deref().is_none_or(|it| Some(it) == land)
        };
        let listed = within(territory).chain(within(None)).find(fits);
        listed.or_else(|| within(None).rfind(|it| it.land.is_none())).cloned().unwrap_or_default()
    }
}

/// A floor takes the first that lists it, a pack's before the built-in ones, or else the last.
/// Fields that are left out give plain white light on the palace's tiles.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mood {
    /// The first and the last floor that have it.
    #[serde(deserialize_with = "bounds::span")]
    pub floors: (u32, u32),
    /// The id of the only territory that has it. There it comes before the moods that name none.
    pub territory: Option<String>,
    /// The id of the only land that has it.
    pub land: Option<String>,
    /// The folder of its tile sheets.
    pub tiles: String,
    /// The player's light, close by.
    pub light: Colour,
    /// The same at the edge of sight.
    pub shadow: Colour,
    /// The tint of what is only remembered.
    pub memory: Colour,
    /// The background of its floors in ASCII.
    pub ascii_floor: Colour,
    /// The same for its walls.
    pub ascii_wall: Colour,
    /// The wall prop that gives light.
    pub lamp: String,
    /// The light that it gives.
    pub lamp_light: Colour,
    /// Sprites that repeat along a room's north wall. `""` leaves a gap.
    pub wall_props: Vec<String>,
    /// Up to eight sprites that lie flat on a room's floor.
    // Each takes a sheet of the atlas, whose height has a limit.
    #[serde(deserialize_with = "bounds::list::<8, _, _>")]
    pub floor_props: Vec<String>,
    /// The share of a room's tiles that have one.
    #[serde(deserialize_with = "bounds::number::<0, 1, _>")]
    pub littered: f32,
}

impl Default for Mood {
    fn default() -> Self {
        Self {
            floors: (1, u32::MAX),
            territory: None,
            land: None,
            tiles: "tiles/palace".into(),
            light: Colour::default(),
            shadow: Colour::default(),
            memory: Colour([0x73, 0x76, 0x86]),
            ascii_floor: Colour([0x24, 0x20, 0x2c]),
            ascii_wall: Colour([0x78, 0x72, 0x70]),
            lamp: "lantern".into(),
            lamp_light: Colour([0xf5, 0x9a, 0x3a]),
            wall_props: Vec::new(),
            floor_props: Vec::new(),
            littered: 0.06,
        }
    }
}

impl Definition for Mood {
    const SECTION: &'static str = "moods";
    const NOUN: &'static str = "mood";
}
