//! Rogue's floor: three rows of three cells, most with a room, joined by corridors.

use std::sync::Arc;

use content::Number;
use dungeon::{Blueprint, Layout, Terrain};
use engine::prelude::*;
use engine::{Dice, Grid};

/// The cells along each side.
pub const SIDE: usize = 3;
/// All the cells, which are numbered row by row.
pub const CELLS: usize = SIDE * SIDE;
/// Between the rooms of two cells lie a wall, a lane in which corridors bend, and another wall.
const GAP: i32 = 3;

pub(crate) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Cells>("Grid", |it| Arc::new(it));
}

/// Three rows of three cells, most with a room, joined by corridors.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cells {
    /// The floor's width.
    width: Number<24, 128>,
    /// The floor's height.
    height: Number<24, 128>,
    /// The fewest and the most cells with a room. The others are at most a crossing.
    rooms: (Number<2, 9>, Number<2, 9>),
    /// The least width and height of a room, as far as its cell allows.
    smallest: (Number<3, 40>, Number<3, 40>),
    /// The fewest and the most corridors beyond those that connect everything.
    loops: engine::Bounds<4>,
    /// The terrain of the rock.
    wall: Id<Terrain>,
    /// The terrain of the rooms.
    floor: Id<Terrain>,
    /// The terrain of the corridors.
    corridor: Id<Terrain>,
}

/// A room by its first and last tile. A crossing is one tile.
#[derive(Clone, Copy)]
struct Plot(Pos, Pos);

impl Plot {
    fn tiles(self) -> impl Iterator<Item = Pos> {
        let Self(a, b) = self;
        let row = move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y));
        (a.y.min(b.y)..=a.y.max(b.y)).flat_map(row)
    }

    fn any_tile(self, dice: &mut Dice) -> Pos {
        Pos::new(dice.roll(self.0.x..=self.1.x), dice.roll(self.0.y..=self.1.y))
    }
}

impl Layout for Cells {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let mut has_room = [false; CELLS];
        has_room[..dice.roll(self.rooms.0.get()..=self.rooms.1.get()) as usize].fill(true);
        dice.shuffle(&mut has_room);
        let plots: Vec<Plot> = (0..CELLS).map(|it| self.plot(it, has_room[it], dice)).collect();
        let mut terrain = Grid::filled(self.width.get(), self.height.get(), self.wall);
        for (a, b) in links(&has_room, self.loops, dice) {
            let (from, to) = (plots[a].any_tile(dice), plots[b].any_tile(dice));
            // Bending only in the lane keeps a corridor from grazing a room or another corridor.
            let lane = self.corner(b) - Pos::new(1, 1);
            let bends = match b == a + 1 {
                true => [Pos::new(lane.x, from.y), Pos::new(lane.x, to.y)],
                false => [Pos::new(from.x, lane.y), Pos::new(to.x, lane.y)],
            };
            let legs = [Plot(from, bends[0]), Plot(bends[0], bends[1]), Plot(bends[1], to)];
            legs.into_iter().flat_map(Plot::tiles).for_each(|it| terrain.set(it, self.corridor));
        }
        let rooms = (0..CELLS).filter(|&it| has_room[it]).map(|it| plots[it].tiles().collect());
        let rooms: Vec<Vec<Pos>> = rooms.collect();
        rooms.iter().flatten().for_each(|&tile| terrain.set(tile, self.floor));
        Blueprint { terrain, rooms, marks: Default::default() }
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        let plain = |id| table[id].walkable && !table[id].feature && table[id].leads.is_none();
        if let Some(id) = [self.floor, self.corridor].into_iter().find(|&id| !plain(id)) {
            Err(text!("cannot-be-floor", id = id.as_str()))
        } else if table[self.wall].walkable {
            Err(text!("cannot-be-wall", id = self.wall.as_str()))
        } else if self.rooms.0.get() > self.rooms.1.get() {
            Err(text!("rooms-reversed"))
        } else if self.loops.0.get() > self.loops.1.get() {
            Err(text!("loops-reversed"))
        } else {
            Ok(())
        }
    }
}

impl Cells {
    /// The last cells need no lane, so the floor's edge lies one tile inside them.
    fn cell_size(&self) -> Pos {
        Pos::new((self.width.get() + 1) / SIDE as i32, (self.height.get() + 1) / SIDE as i32)
    }

    fn corner(&self, cell: usize) -> Pos {
        let size = self.cell_size();
        Pos::new((cell % SIDE) as i32 * size.x, (cell / SIDE) as i32 * size.y)
    }

    fn plot(&self, cell: usize, has_room: bool, dice: &mut Dice) -> Plot {
        let mut fit = |space: i32, least: i32| {
            let length = if has_room { dice.roll(least.min(space)..=space) } else { 1 };
            let first = 1 + dice.roll(0..=space - length);
            (first, first + length - 1)
        };
        let (size, corner) = (self.cell_size(), self.corner(cell));
        let x = fit(size.x - GAP, self.smallest.0.get());
        let y = fit(size.y - GAP, self.smallest.1.get());
        Plot(corner + Pos::new(x.0, y.0), corner + Pos::new(x.1, y.1))
    }
}

/// The neighbouring cells to join: a random tree and some loops, without dead ends.
pub fn links(
    has_room: &[bool; CELLS],
    loops: engine::Bounds<4>,
    dice: &mut Dice,
) -> Vec<(usize, usize)> {
    let across = (0..CELLS).filter(|it| it % SIDE < SIDE - 1).map(|it| (it, it + 1));
    let mut links: Vec<_> = across.chain((0..CELLS - SIDE).map(|it| (it, it + SIDE))).collect();
    dice.shuffle(&mut links);
    let (mut group, mut loops): ([usize; CELLS], _) =
        (std::array::from_fn(|it| it), dice.roll_within(loops));
    links.retain(|&(a, b)| {
        let (ours, theirs) = (group[a], group[b]);
        group.iter_mut().filter(|it| **it == theirs).for_each(|it| *it = ours);
        loops -= i32::from(ours == theirs);
        ours != theirs || loops >= 0
    });
    let touches = |link: &(usize, usize), cell| link.0 == cell || link.1 == cell;
    while let Some(end) = (0..CELLS)
        .find(|&cell| !has_room[cell] && links.iter().filter(|it| touches(it, cell)).count() == 1)
    {
        links.retain(|it| !touches(it, end));
    }
    links
}
