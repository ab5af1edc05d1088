//! `hints.ron`: what a new player is told, and when.

use content::{Definition, Id, Schema, Settings};
use serde::{Deserialize, Deserializer};

use crate::{ConfigFile, Layers, bounds};

/// What a new player is told, once each.
#[content::documented]
#[derive(Clone, Default, PartialEq)]
pub struct Hints {
    /// How quickly they come and go.
    pub pace: Pace,
    /// The most pressing first.
    pub hints: Vec<Hint>,
}

impl ConfigFile for Hints {
    const FILE: &'static str = "hints.ron";

    fn describe(schema: &mut Schema) {
        schema.add_settings::<Pace>();
        schema.add_section::<Hint>();
    }

    fn gather(layers: &Layers) -> Self {
        Self { pace: layers.settings(), hints: layers.entries().map(|(_, hint)| hint).collect() }
    }
}

/// How quickly hints come and go.
#[content::documented]
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// The turns after which a hint leaves, even if it still applies.
    pub turns_shown: u32,
    /// The least time for which one stays, however quickly turns pass.
    #[serde(deserialize_with = "bounds::number::<0, 600, _>")]
    pub seconds_to_read: f32,
    /// The turns of quiet before the next that is not urgent.
    pub turns_between: u32,
}

impl Settings for Pace {
    const SECTION: &'static str = "pace";
}

/// The hints, the most pressing first.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// The stable name under which it is remembered.
    #[serde(skip, default = "content::current_id")]
    pub id: String,
    /// Its heading.
    pub title: String,
    /// Its words. `{action}` shows that action's key, and `**words**` are bold.
    pub text: String,
    /// The anchor of the manual's section that says more.
    pub topic: String,
    /// It appears when all of these hold.
    pub when: Vec<Trigger>,
    /// Whether it takes the place of a hint that is listed after it.
    #[serde(default)]
    pub urgent: bool,
}

impl Definition for Hint {
    const SECTION: &'static str = "hints";
    const NOUN: &'static str = "hint";
}

/// A condition on what the player knows.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
pub enum Trigger {
    /// The game is the dungeon's. There only the hints that have this are shown.
    Dungeon,
    /// No enemy is in sight.
    Calm,
    /// An enemy is in sight.
    Enemy,
    /// An enemy is one step away.
    EnemyAdjacent,
    /// An enemy is one diagonal step away.
    EnemyDiagonal,
    /// An enemy in sight has this word in its classification.
    EnemyClassed(String),
    /// An enemy in sight has this status.
    EnemyWith(String),
    /// A boss is in sight.
    Boss,
    /// A named curse is in sight.
    Horror,
    /// An announced attack is in sight.
    Omen,
    /// The player has this status.
    Status(String),
    /// Energy is under this percentage of its maximum.
    EnergyBelow(i32),
    /// Health is under this percentage of its maximum.
    HealthBelow(i32),
    /// Terrain with this id is in sight.
    Sees(String),
    /// Terrain with any of these ids is in sight.
    SeesAny(Vec<String>),
    /// An event of this kind has been reported in this run.
    Happened(String),
    /// None has.
    NotYet(String),
    /// A carried item's slot is empty, and it is known, harmless and costs no food.
    Unequipped,
    /// The player stands in the dark.
    Dark,
    /// The tell of a secret is in sight.
    Tell,
    /// A found trap is in sight.
    Trap,
    /// Something unknown is carried.
    Unknown,
    /// Food is carried.
    HasFood,
    /// The character carries nothing, and lives on curses.
    Devourer,
    /// An advancement is waiting to be spent.
    CanAdvance,
    /// The ability with this key can be used now.
    CanUse(char),
    /// The technique can be customized.
    CanCustomize,
    /// This vow can be taken.
    CanVow(String),
    /// The player is on this floor or a deeper one.
    FromFloor(u32),
    /// The hint with this id has been shown.
    After(#[serde(deserialize_with = "known_hint")] String),
}

fn known_hint<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Id::<Hint>::deserialize(deserializer).map(|id| id.to_string())
}
