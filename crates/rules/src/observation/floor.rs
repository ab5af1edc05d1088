//! The floor as the player knows it.

use engine::{Look, Pos, Side};
use serde::{Deserialize, Serialize};
use text::Text;

use crate::ItemView;

/// Something that lies on a tile and blocks nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ThingView {
    /// Where it lies.
    pub pos: Pos,
    /// Its name and sprite.
    pub look: Look,
    /// What it is, if it is an item.
    pub item: Option<ItemView>,
    /// Whether the player would pick it up by stepping on it.
    pub portable: bool,
    /// Whether the player could devour it, and has yet to stand on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tempting: bool,
    /// Whether it is only a mark that tells of something near.
    #[serde(default)]
    pub sign: bool,
}

/// A place in the list of terrains, and whether the tile is in sight. It is small, since every
/// observation fills a grid of them.
type Known = (u16, bool);

/// The known terrain of the current floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredMap", into = "StoredMap")]
pub struct MapView {
    pub(crate) tiles: engine::Grid<Option<Known>>,
    pub(crate) terrains: Vec<TerrainView>,
    /// Empty while no known tile is dark.
    pub(crate) dark: engine::Grid<bool>,
    pub(crate) tells: Vec<TellView>,
    /// The tiles from which something that poses as an item could seize the player.
    pub(crate) ambushes: Vec<Pos>,
}

/// A sign of a hidden door or trap that has been seen and not yet searched. It may be false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TellView {
    /// Where it lies. It is among the observation's `things` too.
    pub pos: Pos,
    /// What it is called.
    pub name: Text,
    /// Whether it tells of a trap on its own tile, and not of a door beside it.
    pub trap: bool,
    /// Whether a search now would settle it.
    pub in_reach: bool,
}

/// A space for an unknown tile. The others count from `0`: two for each place in the legend, and
/// one more if the tile is in sight.
#[derive(Serialize, Deserialize)]
struct StoredMap {
    legend: Vec<TerrainView>,
    rows: Vec<String>,
    /// An `x` for each dark tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dark: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tells: Vec<TellView>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ambushes: Vec<Pos>,
}

impl From<MapView> for StoredMap {
    fn from(map: MapView) -> Self {
        let code = |(index, visible): Known| {
            char::from_u32(u32::from('0') + 2 * u32::from(index) + u32::from(visible))
        };
        let letter = |tile: &Option<_>| tile.and_then(code).unwrap_or(' ');
        Self {
            rows: map.tiles.rows().map(|row| row.iter().map(letter).collect()).collect(),
            legend: map.terrains,
            dark: dungeon::Explored(map.dark).into(),
            tells: map.tells,
            ambushes: map.ambushes,
        }
    }
}

impl TryFrom<StoredMap> for MapView {
    type Error = engine::prelude::Text;
    fn try_from(stored: StoredMap) -> Result<Self, Self::Error> {
        let StoredMap { legend, rows, dark, tells, ambushes } = stored;
        let tile = |letter| match u32::from(letter).checked_sub('0'.into()) {
            None => Some(None),
            Some(code) => {
                let index = u16::try_from(code / 2).ok()?;
                (usize::from(index) < legend.len()).then_some(Some((index, code % 2 == 1)))
            }
        };
        let tiles = engine::Grid::from_rows(&rows, tile).ok_or("the map is damaged")?;
        let dark = dungeon::Explored::try_from(dark)?.0;
        Ok(Self { tiles, terrains: legend, dark, tells, ambushes })
    }
}

impl MapView {
    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Every tile of the floor, known or not, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        self.tiles.positions()
    }

    /// The terrain of a tile; none if the player has never seen it.
    pub fn terrain(&self, pos: Pos) -> Option<&TerrainView> {
        self.tiles.get(pos)?.map(|(index, _)| &self.terrains[usize::from(index)])
    }

    /// Whether the tile is in sight now.
    pub fn is_visible(&self, pos: Pos) -> bool {
        matches!(self.tiles.get(pos), Some(Some((_, true))))
    }

    /// Whether a known tile is dark, so that it is seen only from close by. The glow of a fire
    /// counts only on the tiles in sight.
    pub fn is_dark(&self, pos: Pos) -> bool {
        self.dark.has(pos)
    }

    /// The tells that wait for a search, oldest first.
    pub fn tells(&self) -> &[TellView] {
        &self.tells
    }

    /// The name of the found trap on a tile, or of the tell that there may be one.
    pub fn trap_warning(&self, pos: Pos) -> Option<&str> {
        let found = self.terrain(pos).filter(|it| it.trap).map(|it| it.look.name.as_str());
        found.or_else(|| self.tells.iter().find(|it| it.trap && it.pos == pos).map(|it| &*it.name))
    }

    /// Whether a tile is within reach of an item that, by a sign beside it, may be an enemy.
    pub fn is_ambush(&self, pos: Pos) -> bool {
        self.ambushes.contains(&pos)
    }

    /// The known terrain as glyphs, with a space where it is unknown.
    pub fn rows(&self) -> Vec<String> {
        let glyph = |tile: &Option<Known>| {
            tile.map_or(' ', |(index, _)| self.terrains[usize::from(index)].look.glyph)
        };
        self.tiles.rows().map(|row| row.iter().map(glyph).collect()).collect()
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerrainView {
    /// Its id: `wall`, `floor` (of a room), `corridor`, `stairs_up`, `stairs_down` and so on.
    pub id: String,
    /// Its name, glyph and picture.
    pub look: Look,
    /// Whether a unit can stand on it.
    pub walkable: bool,
    /// Whether it blocks sight.
    pub opaque: bool,
    /// Whether it is a landmark, such as stairs, that is drawn as a sprite on the floor.
    pub feature: bool,
    /// Whether it is stairs or a gate that cannot be taken yet.
    pub sealed: bool,
    /// Whether it is drawn with a sprite of its own, though it is no landmark.
    #[serde(default)]
    pub sprite: bool,
    /// The damage that the player would take for standing on it.
    #[serde(default)]
    pub danger: i32,
    /// What it does, computed from its numbers. It may be empty.
    #[serde(default)]
    pub summary: Text,
    /// What stepping on it adds to the floor: 1 for the way on, -1 for the way back, or else 0.
    #[serde(default)]
    pub leads: i32,
    /// Whether it is a trap that a step would set off, though its `danger` may be 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub trap: bool,
}

/// A domain that is open, or about to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DomainView {
    /// Its name, icon and clan colour.
    pub look: Look,
    /// Its owner's side.
    pub side: Side,
    /// Where its owner stands.
    pub centre: Pos,
    /// The explored tiles that it covers.
    pub tiles: Vec<Pos>,
    /// Whether it is in a clash.
    pub clashing: bool,
    /// The damage that it has stored in that clash.
    pub stored: i32,
    /// Whether it is not open yet, and will open with its owner's next action.
    pub announced: bool,
}

/// The way on from a boss's floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GateView {
    /// Such as "Gate of Despair".
    pub name: Text,
    /// The keys still to be taken before it and the stairs open.
    pub keys_missing: u32,
}
