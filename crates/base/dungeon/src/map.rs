//! The terrain of the current floor.

use std::sync::Arc;

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Exits, Grid};

use crate::{Explored, Remembered, Terrain};

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Map>("map")
        .save_floor_resource::<Remembered>("remembered")
        .derive_from::<Map>()
        .init_resource::<Geometry>()
        .add_stage(Restored::GEOMETRY, survey);
}

/// The terrain of every tile.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "StoredMap", into = "StoredMap")]
pub struct Map(pub Grid<Id<Terrain>>);

/// Rows of characters that count into the legend from `a`.
#[derive(Serialize, Deserialize)]
struct StoredMap {
    legend: Vec<Id<Terrain>>,
    rows: Vec<String>,
}

impl From<Map> for StoredMap {
    fn from(map: Map) -> Self {
        let mut legend = Vec::new();
        let mut letter = |id: &Id<Terrain>| {
            let index = legend.iter().position(|known| known == id).unwrap_or_else(|| {
                legend.push(*id);
                legend.len() - 1
            });
            char::from_u32(u32::from('a') + index as u32).unwrap_or('a')
        };
        let rows = map.0.rows().map(|row| row.iter().map(&mut letter).collect()).collect();
        Self { legend, rows }
    }
}

impl TryFrom<StoredMap> for Map {
    type Error = Text;
    fn try_from(stored: StoredMap) -> Result<Self, Self::Error> {
        let terrain =
            |c| stored.legend.get(u32::from(c).checked_sub('a'.into())? as usize).copied();
        Grid::from_rows(&stored.rows, terrain).map(Self).ok_or(text!("map-damaged"))
    }
}

/// What the terrain's properties come to, kept ready for sight and paths.
#[derive(Resource, Default)]
pub(crate) struct Geometry {
    pub walkable: Grid<bool>,
    pub clear: Grid<bool>,
    pub exits: Arc<Grid<Exits>>,
}

impl Geometry {
    #[inline]
    pub fn exits(&self, from: Pos) -> Exits {
        self.exits.get(from).copied().unwrap_or_default()
    }
}

pub(crate) fn survey(world: &mut World, _: &mut Restored) {
    let (map, table) = (&world.resource::<Map>().0, world.table::<Terrain>());
    let walkable = map.map(|&id| table[id].walkable);
    let cut_corners = world.settings::<crate::TowerRules>().cut_corners;
    let exits = Grid::from_fn(map.width(), map.height(), |from| match walkable.has(from) {
        true if cut_corners => Exits::new(from, |to| walkable.has(to)),
        true => Exits::new(from, |to| walkable.has(to)).round_corners(),
        false => Exits::default(),
    });
    let clear = map.map(|&id| !table[id].opaque);
    world.insert_resource(Geometry { walkable, clear, exits: Arc::new(exits) });
}

/// Makes this the terrain of the current floor, unexplored.
pub fn lay_floor(world: &mut World, terrain: Grid<Id<Terrain>>) {
    world.insert_resource(Explored(terrain.map(|_| false)));
    world.insert_resource(Map(terrain));
    run_stages(world, Restored);
}

/// The terrain of a tile; none outside the map.
pub fn terrain_at(world: &World, pos: Pos) -> Option<&Terrain> {
    world.resource::<Map>().0.get(pos).map(|&id| &*world.table()[id])
}

/// Whether a unit could stand on a tile if nobody else did.
pub fn is_walkable(world: &World, pos: Pos) -> bool {
    walkable(world).has(pos)
}

/// [`is_walkable`] for every tile.
pub fn walkable(world: &World) -> &Grid<bool> {
    &world.resource::<Geometry>().walkable
}

/// Whether the terrain allows a step or strike between two tiles; see [`engine::can_step`].
pub fn can_step(world: &World, from: Pos, to: Pos) -> bool {
    exits(world, from).join(from, to)
}

/// The steps that the terrain allows from a tile.
pub fn exits(world: &World, from: Pos) -> Exits {
    world.resource::<Geometry>().exits(from)
}
