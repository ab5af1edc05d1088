//! Rooms and corridors: the floor is cut into plots, each gets a room, and neighbours are joined.

use content::Number;
use engine::prelude::*;
use engine::{Dice, Grid};

use super::shapes::{Rect, Shape};
use super::{Blueprint, Layout, corridors};
use crate::Terrain;

/// Settings that can never be met must not hang the game: the last attempt is taken as it is.
const ATTEMPTS: usize = 200;

/// Cuts the floor into plots, puts a room in each, and joins them with corridors.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rooms {
    /// The floor's width in tiles.
    width: Number<16, 128>,
    /// Its height in tiles.
    height: Number<16, 128>,
    /// The fewest walkable tiles that a floor should have.
    least_walkable: Amount,
    /// The fewest and the most plots.
    rooms: (Number<2, 200>, Number<2, 200>),
    /// The least width and height of a room.
    shortest_side: Number<3, 12>,
    /// The least share of its plot's width and height that a room takes.
    #[serde(deserialize_with = "engine::share")]
    least_fill: Fraction,
    /// The fewest and the most corridors beyond those that connect everything.
    loops: (Reach, Reach),
    /// The shapes of rooms, each with a weight that says how likely it is.
    shapes: Vec<(Shape, Count)>,
    /// The terrain around everything.
    wall: Id<Terrain>,
    /// The terrain of rooms.
    floor: Id<Terrain>,
    /// The terrain of corridors.
    corridor: Id<Terrain>,
}

impl Layout for Rooms {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let mut attempt = 1;
        loop {
            match self.attempt(dice, attempt == ATTEMPTS) {
                Some(blueprint) => return blueprint,
                None => attempt += 1,
            }
        }
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let terrain = content.table::<Terrain>();
        let plain =
            |id| terrain[id].walkable && !terrain[id].feature && terrain[id].leads.is_none();
        let inside = (self.width.get() - 2) * (self.height.get() - 2);
        if let Some(id) = [self.floor, self.corridor].into_iter().find(|&id| !plain(id)) {
            Err(text!("cannot-be-floor", terrain = id.as_str()))
        } else if terrain[self.wall].walkable {
            Err(text!("cannot-be-wall", terrain = self.wall.as_str()))
        } else if self.least_walkable.get() > inside {
            Err(text!("too-few-tiles", tiles = inside))
        } else if self.rooms.0.get() > self.rooms.1.get() {
            Err(text!("range-reversed", field = "rooms"))
        } else if self.loops.0.get() > self.loops.1.get() {
            Err(text!("range-reversed", field = "loops"))
        } else {
            Ok(())
        }
    }
}

impl Rooms {
    fn attempt(&self, dice: &mut Dice, last: bool) -> Option<Blueprint> {
        let plots = self.plots(dice);
        let rooms: Vec<Vec<Pos>> = plots.iter().map(|&plot| self.room(plot, dice)).collect();
        if !last && rooms.iter().map(Vec::len).sum::<usize>() < self.least_walkable.get() as usize {
            return None;
        }
        let mut open = Grid::filled(self.width.get(), self.height.get(), false);
        rooms.iter().flatten().for_each(|&tile| open.set(tile, true));
        let in_room = open.clone();
        if !self.connect(&mut open, &plots, &rooms, last, dice) && !last {
            return None;
        }
        let terrain = Grid::from_fn(open.width(), open.height(), |tile| {
            match (in_room.has(tile), open.has(tile)) {
                (true, _) => self.floor,
                (false, true) => self.corridor,
                (false, false) => self.wall,
            }
        });
        Some(Blueprint { terrain, rooms, marks: Default::default() })
    }

    /// Cuts the floor again and again, leaving a line of wall at each cut. Larger plots are
    /// likelier to be cut but not certain to be, so that halls survive beside cells.
    fn plots(&self, dice: &mut Dice) -> Vec<Rect> {
        let (width, height) = (self.width.get() - 2, self.height.get() - 2);
        let mut plots = vec![Rect { corner: Pos::new(1, 1), width, height }];
        let least = self.shortest_side.get() + 1;
        for _ in 1..dice.roll(self.rooms.0.get()..=self.rooms.1.get()) {
            let can_cut = |plot: &Rect| plot.width.max(plot.height) > 2 * least;
            let mut order: Vec<usize> = (0..plots.len()).filter(|&i| can_cut(&plots[i])).collect();
            order.sort_by_key(|&i| -plots[i].width * plots[i].height);
            let Some(&chosen) = dice.pick(&order[..order.len().div_ceil(3)]) else { break };
            let plot = plots.swap_remove(chosen);
            let upright =
                |rect: Rect| if plot.width < plot.height { rect.transposed() } else { rect };
            let whole = upright(plot);
            let margin = least.max(whole.width / 3);
            let cut = dice.roll(margin..=whole.width - 1 - margin);
            let corner = whole.corner + Pos::new(cut + 1, 0);
            plots.push(upright(Rect { width: cut, ..whole }));
            plots.push(upright(Rect { corner, width: whole.width - cut - 1, ..whole }));
        }
        plots
    }

    fn room(&self, plot: Rect, dice: &mut Dice) -> Vec<Pos> {
        let mut fit = |space: i32| {
            let least = self.least_fill.ceil(space).max(self.shortest_side.get()).min(space);
            let size = dice.roll(least..=space - 1);
            (dice.roll(0..=space - size), size)
        };
        let ((x, width), (y, height)) = (fit(plot.width), fit(plot.height));
        let shape = dice.weighted(&self.shapes, |it| it.1.get()).map_or(Shape::Plain, |it| it.0);
        shape.tiles(Rect { corner: plot.corner + Pos::new(x, y), width, height }, dice)
    }

    /// Joins all rooms, then adds loops. It says whether it managed both.
    fn connect(
        &self,
        open: &mut Grid<bool>,
        plots: &[Rect],
        rooms: &[Vec<Pos>],
        forced: bool,
        dice: &mut Dice,
    ) -> bool {
        let mut pairs: Vec<(usize, usize)> = (0..plots.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .filter(|&(a, b)| plots[a].borders(plots[b]))
            .collect();
        dice.shuffle(&mut pairs);
        let mut group: Vec<usize> = (0..plots.len()).collect();
        let mut spare = Vec::new();
        for (a, b) in pairs {
            let (ours, theirs) = (group[a], group[b]);
            if ours == theirs {
                spare.push((a, b));
            } else if corridors::dig(open, [&rooms[a], &rooms[b]], forced, dice) {
                group.iter_mut().filter(|it| **it == theirs).for_each(|it| *it = ours);
            }
        }
        let wanted = dice.roll(self.loops.0.get()..=self.loops.1.get()) as usize;
        let dug =
            |&(a, b): &(usize, usize)| corridors::dig(open, [&rooms[a], &rooms[b]], false, dice);
        let loops = spare.into_iter().filter(dug).take(wanted).count();
        group.iter().all(|&it| it == group[0]) && loops >= self.loops.0.get() as usize
    }
}
