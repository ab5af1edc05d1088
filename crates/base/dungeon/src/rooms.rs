//! The rooms of a floor, as its terrain has them.

use engine::Grid;
use engine::prelude::*;

use crate::{Map, Terrain};

/// A stretch of ground that is no passage.
pub struct Room {
    /// Its ground.
    pub floor: Vec<Pos>,
    /// Its ground, and the walls and doorways around that.
    pub tiles: Vec<Pos>,
}

/// Every room of a floor.
pub struct Rooms {
    /// A place in `all`, from 1, for the ground and for each tile beside it.
    places: Grid<u16>,
    all: Vec<Room>,
}

impl Rooms {
    /// Those of the current floor.
    pub fn of(world: &World) -> Self {
        let table = world.table::<Terrain>();
        let mut left =
            world.resource::<Map>().0.map(|&id| table[id].walkable && !table[id].passage);
        let (mut places, mut all) = (left.map(|_| 0), Vec::new());
        for first in left.tiles() {
            if !left.has(first) {
                continue;
            }
            let (mut floor, mut next) = (vec![first], 0);
            left.set(first, false);
            while let Some(&tile) = floor.get(next) {
                for side in tile.sides() {
                    if left.has(side) {
                        left.set(side, false);
                        floor.push(side);
                    }
                }
                next += 1;
            }
            let (number, mut tiles) = (all.len() as u16 + 1, Vec::new());
            for tile in floor.iter().flat_map(|&it| it.neighbours().chain([it])) {
                if places.get(tile).is_some_and(|&it| it != number) {
                    places.set(tile, number);
                    tiles.push(tile);
                }
            }
            all.push(Room { floor, tiles });
        }
        // Two rooms that touch at a corner have each other's ground around them.
        for (number, room) in (1..).zip(&all) {
            room.floor.iter().for_each(|&tile| places.set(tile, number));
        }
        Self { places, all }
    }

    /// All of them.
    pub fn all(&self) -> &[Room] {
        &self.all
    }

    /// The room that a tile lies in, or is a doorway of.
    pub fn at(&self, pos: Pos) -> Option<&Room> {
        self.all.get(usize::from(*self.places.get(pos)?).checked_sub(1)?)
    }
}
