//! Drawing a floor out of rectangles.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dungeon::{Blueprint, Terrain};
use engine::prelude::*;
use engine::{Dice, Grid};

/// Columns or rows.
pub(crate) type Span = RangeInclusive<i32>;

/// The tiles of a rectangle, row by row.
pub(crate) fn tiles(columns: Span, rows: Span) -> Vec<Pos> {
    rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y))).collect()
}

/// Refuses a layout whose terrain would cut a floor in two, or leave it open at the edge.
pub(crate) fn check_terrain(
    content: &Content,
    ground: &[Id<Terrain>],
    solid: &[Id<Terrain>],
) -> Result<(), Text> {
    let table = content.table::<Terrain>();
    if let Some(id) = ground.iter().find(|&&id| !table[id].walkable || table[id].leads.is_some()) {
        return Err(text!("ground-unfit", id = id.as_str()));
    }
    let open = solid.iter().find(|&&id| table[id].walkable);
    open.map_or(Ok(()), |id| Err(text!("obstacle-unfit", id = id.as_str())))
}

/// A floor being drawn.
pub(crate) struct Canvas {
    terrain: Grid<Id<Terrain>>,
    rooms: Vec<Vec<Pos>>,
    marks: BTreeMap<String, Vec<Pos>>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, rock: Id<Terrain>) -> Self {
        let terrain = Grid::filled(width, height, rock);
        Self { terrain, rooms: Vec::new(), marks: BTreeMap::new() }
    }

    pub fn set(&mut self, tile: Pos, terrain: Id<Terrain>) {
        self.terrain.set(tile, terrain);
    }

    pub fn is(&self, tile: Pos, terrain: Id<Terrain>) -> bool {
        self.terrain.get(tile) == Some(&terrain)
    }

    pub fn fill(&mut self, columns: Span, rows: Span, terrain: Id<Terrain>) {
        tiles(columns, rows).into_iter().for_each(|tile| self.set(tile, terrain));
    }

    /// Lists what is now `ground` in a rectangle as a room.
    pub fn add_room(&mut self, columns: Span, rows: Span, ground: Id<Terrain>) {
        let room = tiles(columns, rows).into_iter().filter(|&tile| self.is(tile, ground)).collect();
        self.rooms.push(room);
    }

    pub fn mark(&mut self, name: &str, tiles: impl IntoIterator<Item = Pos>) {
        self.marks.entry(name.into()).or_default().extend(tiles);
    }

    /// The drawing, mirrored along either axis or both as the dice fall.
    pub fn finish(mut self, dice: &mut Dice) -> Blueprint {
        let (width, height) = (self.terrain.width(), self.terrain.height());
        let (across, down) = (dice.roll(0..=1) == 1, dice.roll(0..=1) == 1);
        let mirror = |Pos { x, y }| {
            Pos::new(if across { width - 1 - x } else { x }, if down { height - 1 - y } else { y })
        };
        let mut terrain = self.terrain.clone();
        for (tile, &id) in self.terrain.positions().zip(self.terrain.cells()) {
            terrain.set(mirror(tile), id);
        }
        let places = self.rooms.iter_mut().chain(self.marks.values_mut()).flatten();
        places.for_each(|tile| *tile = mirror(*tile));
        Blueprint { terrain, rooms: self.rooms, marks: self.marks }
    }
}
