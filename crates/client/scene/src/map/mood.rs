//! The moods of `assets/moods.ron`: the tiles, light and props of each stretch of the tower.

use bevy::prelude::*;
use rules::Colour;
use serde::Deserialize;
use session::Run;

use crate::Draw;
use crate::pictures::read_ron;
use crate::space::palette;

pub fn plugin(app: &mut App) {
    app.insert_resource(Moods(read_ron("moods.ron")))
        .init_resource::<Mood>()
        .add_systems(Update, choose_mood.in_set(Draw::Clear));
}

/// Each floor prop takes a sheet of the atlas, whose height has a limit.
const MOST_FLOOR_PROPS: usize = 8;

/// Every mood, in the order of the file.
#[derive(Resource)]
pub struct Moods(Vec<Mood>);

/// How the present floor looks.
#[derive(Resource, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mood {
    /// The first and the last that have it.
    floors: (u32, u32),
    /// The folder of its sheets.
    pub tiles: String,
    /// The player's light, close by.
    pub light: Colour,
    /// The same at the edge of sight.
    pub shadow: Colour,
    /// The tint of what is only remembered.
    pub memory: Colour,
    /// The wall prop that gives light.
    pub lamp: String,
    /// The light that it gives.
    pub lamp_light: Colour,
    /// What hangs along a room's north wall, from column to column. An empty name leaves a gap.
    pub wall_props: Vec<String>,
    /// What lies flat on the floor of a room.
    pub floor_props: Vec<String>,
    /// The share of such tiles that have a prop.
    pub littered: f32,
}

impl Default for Mood {
    fn default() -> Self {
        Self {
            floors: (1, u32::MAX),
            tiles: "tiles/palace".into(),
            light: palette::WHITE,
            shadow: palette::WHITE,
            memory: Colour([0x73, 0x76, 0x86]),
            lamp: "lantern".into(),
            lamp_light: palette::FLAME,
            wall_props: Vec::new(),
            floor_props: Vec::new(),
            littered: 0.06,
        }
    }
}

/// A floor that no mood lists takes the last, so that a taller tower needs no more art.
pub fn choose_mood(run: Res<Run>, moods: Res<Moods>, mut mood: ResMut<Mood>) {
    let listed = moods.0.iter().find(|it| (it.floors.0..=it.floors.1).contains(&run.seen.floor));
    *mood = listed.or(moods.0.last()).cloned().unwrap_or_default();
    mood.floor_props.truncate(MOST_FLOOR_PROPS);
}
