//! Rooms that designers draw.

mod checking;
mod fitting;
mod furnishing;
mod tunnels;

use std::collections::BTreeMap;

use combat::{Creature, Status};
use dungeon::Terrain;
use engine::Grid;
use engine::prelude::*;
use items::ItemKind;
use telegraphs::Sign;

static TEXT: TextFile =
    TextFile::new("set_pieces", include_str!("../../../../assets/text/en/set_pieces.ftl"));

/// Adds rooms that designers draw.
pub const MECHANIC: Mechanic = Mechanic::new("set_pieces", plugin).needing(&["telegraphs"]);

/// Rooms that designers draw.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_section::<SetPiece>()
        .add_settings::<Staging>()
        .add_lint(|world, warnings| {
            dungeon::lint_unreached(world, warnings, |it: &SetPiece| it.floors.first)
        })
        .add_plugins((fitting::plugin, furnishing::plugin));
}

/// What all set pieces share.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Staging {
    /// The fewest and the most on a floor that is no territory.
    per_floor: engine::Bounds<8>,
    /// The share of the floor's ordinary spawns that each of their creatures replaces.
    #[serde(deserialize_with = "engine::share")]
    displaces: Fraction,
    /// The status that those creatures have until the player steps in, or one of them is hit.
    waiting: Id<Status>,
    /// What fills the rest of the room that a piece replaces.
    wall: Id<Terrain>,
    /// The ground where a legend names none.
    floor: Id<Terrain>,
    /// What is dug to its doors.
    corridor: Id<Terrain>,
    /// The characters that every map may use.
    legend: BTreeMap<char, Tile>,
}

/// What a character of a set piece's map stands for.
#[content::documented(shared)]
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename = "Legend", default, deny_unknown_fields)]
struct Tile {
    /// Its ground; the `floor` of `staging` if left out.
    terrain: Option<Id<Terrain>>,
    /// Who waits there. It cannot be a named curse.
    creature: Option<Id<Creature>>,
    /// What lies there. It cannot be a keepsake.
    item: Option<Id<ItemKind>>,
    /// A sign there, which may be on a wall.
    sign: Option<Id<Sign>>,
}

impl Tile {
    fn terrain(&self, rules: &Staging) -> Id<Terrain> {
        self.terrain.unwrap_or(rules.floor)
    }
}

/// Rooms drawn as text. Each takes the place of an ordinary room, turned and mirrored at random.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPiece {
    /// What the player is told on first stepping in.
    line: Text,
    /// The floors that may have it; any if left out.
    #[serde(default)]
    floors: engine::Floors,
    /// How likely it is beside the others; 1 if left out.
    #[serde(default)]
    weight: Count,
    /// Rows of equal length, walls included, up to 15 by 11. Each walkable tile of its edge is a
    /// way in.
    map: Vec<String>,
    /// Its own characters, which come before those of `staging`.
    #[serde(default)]
    legend: BTreeMap<char, Tile>,
}

impl SetPiece {
    /// Whether a floor of this number may have it.
    pub fn suits(&self, floor: u32) -> bool {
        self.floors.contains(floor as i32)
    }

    fn tile(&self, letter: char, rules: &Staging) -> Option<Tile> {
        self.legend.get(&letter).or(rules.legend.get(&letter)).copied()
    }

    /// Each character of the map, with what it stands for.
    fn grid(&self, rules: &Staging) -> Option<Grid<(char, Tile)>> {
        Grid::from_rows(&self.map, |letter| Some((letter, self.tile(letter, rules)?)))
    }
}

/// The step out of a map from a tile of its edge; none from within, or from a corner.
fn outward<T>(grid: &Grid<T>, pos: Pos) -> Option<Pos> {
    let mut outside = pos.sides().filter(|&next| grid.get(next).is_none());
    outside.next().filter(|_| outside.next().is_none()).map(|next| next - pos)
}
