//! Kinds of tile.

use engine::prelude::*;

/// The kinds of tile. On a scenario's map a glyph stands for the first kind that has it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// Its name, glyph and picture.
    pub look: Look,
    /// Whether a unit can stand on it.
    #[serde(default)]
    pub walkable: bool,
    /// Whether it blocks sight.
    #[serde(default)]
    pub opaque: bool,
    /// Whether it is a landmark, on which nothing spawns or is dropped.
    #[serde(default)]
    pub feature: bool,
    /// Makes it a stair.
    #[serde(default)]
    pub leads: Option<Way>,
    /// Whether it is drawn with a sprite of its own, though it is no landmark.
    #[serde(default)]
    pub sprite: bool,
    /// Whether it belongs to no room, where rooms are seen whole.
    #[serde(default)]
    pub passage: bool,
    /// Its other properties, such as that it burns.
    #[serde(default)]
    pub parts: Parts,
}

impl Definition for Terrain {
    const SECTION: &'static str = "terrain";
    const NOUN: &'static str = "terrain";

    fn holder(_: &dyn Fn(&str) -> bool) -> Holder {
        Holder::Terrain
    }
}

/// The way that stairs go.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Way {
    /// To the floor before.
    Up,
    /// To the next floor.
    Down,
}

/// How does this kind of terrain look on this floor? It begins as its own look.
pub struct Appearance {
    /// Which.
    pub terrain: Id<Terrain>,
    /// What the player sees.
    pub look: Look,
    /// Whether it is a way that cannot be taken yet.
    pub sealed: bool,
    /// The damage that the player would take for standing on it.
    pub danger: i32,
    /// What it does, in phrases without full stops.
    pub summary: Vec<Text>,
}

impl Appearance {
    /// Stairs look like a gate.
    pub const GATE: i32 = 0;
    /// Terrain that a unit has made harmful says so.
    pub const DANGER: i32 = 43;
    /// Stairs look sealed.
    pub const SEAL: i32 = 44;
    /// The terrain's parts are described.
    pub const PROPERTIES: i32 = 57;
    /// The light that it gives is described.
    pub const LIGHT: i32 = 61;
    /// A trap is described.
    pub const TRAPS: i32 = 62;
    /// Warnings of what may happen there come last.
    pub const WARNINGS: i32 = 161;
}
