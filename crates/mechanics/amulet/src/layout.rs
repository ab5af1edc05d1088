//! Walled rooms in three rows of three cells, with a passage from door to door.

use std::sync::Arc;

use content::Number;
use dungeon::{Blueprint, Layout, Terrain};
use engine::prelude::*;
use engine::{Bounds, Dice, Grid};
use grid_floors::{CELLS, SIDE};

/// The mark of the doorways.
pub(crate) const DOORS: &str = "doors";

pub(crate) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, WalledRooms>("WalledRooms", |it| Arc::new(it));
}

/// Three rows of three cells, most with a walled room, joined by passages from door to door.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WalledRooms {
    /// The level's width.
    width: Number<24, 128>,
    /// Its height.
    height: Number<19, 128>,
    /// The fewest and the most cells with a room. The others are at most a crossing.
    rooms: (Number<2, 9>, Number<2, 9>),
    /// The least width and height inside a room, as far as its cell allows.
    smallest: (Number<2, 40>, Number<2, 40>),
    /// The fewest and the most passages beyond those that connect everything.
    extra_passages: Bounds<4>,
    /// The terrain around everything.
    rock: Id<Terrain>,
    /// The terrain around a room.
    wall: Id<Terrain>,
    /// The terrain of a room.
    floor: Id<Terrain>,
    /// The terrain of a passage.
    passage: Id<Terrain>,
    /// The terrain where a passage meets a room.
    door: Id<Terrain>,
}

/// A rectangle by its first and last tile.
#[derive(Clone, Copy)]
pub(crate) struct Plot(pub Pos, pub Pos);

impl Plot {
    /// The one around some tiles, which are row by row.
    pub fn of(tiles: &[Pos]) -> Self {
        Self(tiles.first().copied().unwrap_or_default(), tiles.last().copied().unwrap_or_default())
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let Self(a, b) = self;
        let row = move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y));
        (a.y.min(b.y)..=a.y.max(b.y)).flat_map(row)
    }

    pub fn with_walls(self) -> Self {
        Self(self.0 - Pos::new(1, 1), self.1 + Pos::new(1, 1))
    }
}

/// The size of a cell on a level of this size. The cells begin one tile in from its corner.
pub(crate) fn cell_size(width: i32, height: i32) -> Pos {
    Pos::new((width - 1) / SIDE as i32, (height - 1) / SIDE as i32)
}

impl Layout for WalledRooms {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let mut has_room = [false; CELLS];
        has_room[..dice.roll(self.rooms.0.get()..=self.rooms.1.get()) as usize].fill(true);
        dice.shuffle(&mut has_room);
        let plots = Vec::from_iter((0..CELLS).map(|it| self.plot(it, has_room[it], dice)));
        let mut terrain = Grid::filled(self.width.get(), self.height.get(), self.rock);
        let rooms = Vec::from_iter((0..CELLS).filter(|&it| has_room[it]).map(|it| plots[it]));
        for room in &rooms {
            room.with_walls().tiles().for_each(|tile| terrain.set(tile, self.wall));
            room.tiles().for_each(|tile| terrain.set(tile, self.floor));
        }
        let mut doors = Vec::new();
        for (a, b) in grid_floors::links(&has_room, self.extra_passages, dice) {
            let is_across = b == a + 1;
            let (way, upright) =
                (if is_across { Pos::new(1, 0) } else { Pos::new(0, 1) }, |pos: Pos| {
                    if is_across { pos } else { Pos::new(pos.y, pos.x) }
                });
            // Where the passage begins outside a room, or on a crossing.
            let mut end = |cell: usize, edge: Pos, out: Pos| {
                let along = dice.roll(upright(plots[cell].0).y..=upright(plots[cell].1).y);
                let inside = upright(Pos::new(upright(edge).x, along));
                doors.extend(has_room[cell].then_some(inside + out));
                upright(if has_room[cell] { inside + out + out } else { inside })
            };
            let (from, to) = (end(a, plots[a].1, way), end(b, plots[b].0, Pos::default() - way));
            let bend = dice.roll(from.x..=to.x);
            let corners = [from, Pos::new(bend, from.y), Pos::new(bend, to.y), to].map(upright);
            let legs = corners.windows(2).flat_map(|leg| Plot(leg[0], leg[1]).tiles());
            legs.for_each(|tile| terrain.set(tile, self.passage));
        }
        doors.iter().for_each(|&door| terrain.set(door, self.door));
        let rooms = rooms.into_iter().map(|room| room.tiles().collect()).collect();
        Blueprint { terrain, rooms, marks: [(DOORS.into(), doors)].into() }
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        if let Some(id) =
            [self.floor, self.passage, self.door].into_iter().find(|&id| !table[id].is_ground())
        {
            Err(text!("cannot-be-floor", id = id.as_str()))
        } else if let Some(id) = [self.rock, self.wall].into_iter().find(|&id| table[id].walkable) {
            Err(text!("cannot-be-wall", id = id.as_str()))
        } else if self.rooms.0.get() > self.rooms.1.get() {
            Err(text!("rooms-reversed"))
        } else {
            Ok(())
        }
    }
}

impl WalledRooms {
    /// The inside of a cell's room, or its crossing. The cell's last row and column stay free.
    fn plot(&self, cell: usize, has_room: bool, dice: &mut Dice) -> Plot {
        const WALLS_AND_LANE: i32 = 3;
        let size = cell_size(self.width.get(), self.height.get());
        let mut fit = |place: usize, size: i32, least: i32| {
            let space = size - WALLS_AND_LANE;
            let length = if has_room { dice.roll(least.min(space)..=space) } else { 1 };
            let first = place as i32 * size + 2 + dice.roll(0..=space - length);
            (first, first + length - 1)
        };
        let (x, y) = (
            fit(cell % SIDE, size.x, self.smallest.0.get()),
            fit(cell / SIDE, size.y, self.smallest.1.get()),
        );
        Plot(Pos::new(x.0, y.0), Pos::new(x.1, y.1))
    }
}
