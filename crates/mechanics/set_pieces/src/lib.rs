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

fn plugin(app: &mut App) {
    app.add_section::<SetPiece>()
        .add_settings::<Staging>()
        .add_plugins((fitting::plugin, furnishing::plugin));
}

/// What all set pieces share.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Staging {
    per_floor: engine::Bounds<8>,
    /// The share of a floor's ordinary spawns that each of their creatures replaces.
    displaces: Fraction,
    /// What those creatures have until the player steps in, or one of them is hit.
    waiting: Id<Status>,
    wall: Id<Terrain>,
    floor: Id<Terrain>,
    corridor: Id<Terrain>,
    legend: BTreeMap<char, Tile>,
}

/// What a character of a map stands for.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename = "Legend", default, deny_unknown_fields)]
struct Tile {
    terrain: Option<Id<Terrain>>,
    creature: Option<Id<Creature>>,
    item: Option<Id<ItemKind>>,
    sign: Option<Id<Sign>>,
}

impl Tile {
    fn terrain(&self, rules: &Staging) -> Id<Terrain> {
        self.terrain.unwrap_or(rules.floor)
    }
}

/// A room as a designer draws it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetPiece {
    /// Told when the player first steps in.
    line: Text,
    /// The first and the last that may have it.
    #[serde(default)]
    floors: Option<(Count, Count)>,
    #[serde(default)]
    weight: Count,
    map: Vec<String>,
    #[serde(default)]
    legend: BTreeMap<char, Tile>,
}

impl SetPiece {
    fn suits(&self, floor: u32) -> bool {
        self.floors
            .is_none_or(|(first, last)| (first.unsigned()..=last.unsigned()).contains(&floor))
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
