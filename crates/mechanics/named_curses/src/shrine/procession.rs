//! A way that winds through courts and under gates, past graveyards, to a hall.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

use crate::canvas::{Canvas, check_terrain, tiles};

/// The grounds are this many plots each way.
const PLOTS: i32 = 3;
const PLOT: Pos = Pos::new(12, 10);
const HEIGHT: i32 = PLOTS * PLOT.y + 1;
/// The hall's first column. The last avenue is long enough to keep its far end out of sight.
const HALL: i32 = PLOTS * PLOT.x + 3;
const LARGEST_HALL: (usize, usize) = (60, HEIGHT as usize - 2);
const STATIONS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Procession>("Procession", |it| Arc::new(it));
}

/// Courts joined by avenues of gates, with graveyards beside them, that lead to a hall. It marks
/// `station_1` to `station_3` along the way, and the `threshold`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Procession {
    /// What surrounds it all.
    wall: Id<Terrain>,
    /// The ground of courts and graveyards.
    court: Id<Terrain>,
    /// The paving from the entrance to the hall.
    way: Id<Terrain>,
    /// The paving under a gate.
    gate: Id<Terrain>,
    /// What stands on each side of a gate.
    post: Id<Terrain>,
    /// What stands in the corners of a court.
    lantern: Id<Terrain>,
    /// What fills the graveyards.
    grave: Id<Terrain>,
    /// Its rows. The way comes in at the middle of the first column, and must reach all of it.
    hall: Vec<String>,
    /// The terrain of each character of the hall.
    legend: BTreeMap<char, Id<Terrain>>,
    /// The mark of some of those characters. `exit` is the way on.
    marks: BTreeMap<char, String>,
}

fn centre_of(plot: Pos) -> Pos {
    Pos::new(plot.x * PLOT.x + PLOT.x / 2, plot.y * PLOT.y + PLOT.y / 2)
}

/// The plots that the way passes, from a corner to the one before the hall.
fn route(dice: &mut Dice) -> Vec<Pos> {
    let mut route = Vec::new();
    let mut row = 0;
    for column in 0..PLOTS {
        // The first turn makes sure of a court for each station.
        let least = i32::from(column == 0);
        let leaves = if column == PLOTS - 1 { PLOTS / 2 } else { dice.roll(least..=PLOTS - 1) };
        route.push(Pos::new(column, row));
        while row != leaves {
            row += (leaves - row).signum();
            route.push(Pos::new(column, row));
        }
    }
    route
}

/// The tiles from one to another in the same row or column, with both.
fn between(one: Pos, other: Pos) -> Vec<Pos> {
    tiles(one.x.min(other.x)..=one.x.max(other.x), one.y.min(other.y)..=one.y.max(other.y))
}

impl Layout for Procession {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let width = self.hall.first().map_or(0, |row| row.chars().count()) as i32;
        let mut canvas = Canvas::new(HALL + width + 1, HEIGHT, self.wall);
        let route = route(dice);
        let courts: Vec<_> = route.iter().map(|&it| self.court(&mut canvas, it, dice)).collect();
        self.graveyards(&mut canvas, &route, dice);
        let door = Pos::new(HALL - 1, HEIGHT / 2);
        let stops: Vec<Pos> = route.iter().map(|&plot| centre_of(plot)).chain([door]).collect();
        for leg in stops.windows(2) {
            self.avenue(&mut canvas, leg[0], leg[1]);
        }
        canvas.mark(Blueprint::ENTRANCE, [stops[0]]);
        for station in 1..=STATIONS {
            let court = &courts[(station * (courts.len() - 1)).div_ceil(STATIONS)];
            canvas.mark(&format!("station_{station}"), court.iter().copied());
        }
        let threshold = tiles(door.x - 2..=door.x, door.y - 1..=door.y + 1);
        canvas.mark("threshold", threshold.clone());
        canvas.mark(Blueprint::RESERVED, threshold);
        self.lay_hall(&mut canvas);
        canvas.finish(dice)
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let (ground, solid) =
            ([self.court, self.way, self.gate], [self.wall, self.post, self.lantern, self.grave]);
        check_terrain(content, &ground, &solid)?;
        let widths: BTreeSet<usize> = self.hall.iter().map(|row| row.chars().count()).collect();
        let (widest, tallest) = LARGEST_HALL;
        if widths.len() != 1 || widths.last() > Some(&widest) || self.hall.len() > tallest {
            return Err(text!("hall-misshapen", widest = widest, tallest = tallest));
        }
        let mut open = BTreeSet::new();
        for (tile, letter) in self.letters() {
            let id = self
                .legend
                .get(&letter)
                .ok_or(text!("legend-lacks", letter = letter.to_string()))?;
            if content.table()[*id].walkable {
                check_terrain(content, &[*id], &[])?;
                open.insert(tile);
            } else if self.marks.contains_key(&letter) {
                return Err(text!("mark-unwalkable", letter = letter.to_string()));
            }
        }
        let mut reached = vec![Pos::new(HALL - 1, HEIGHT / 2)];
        while let Some(tile) = reached.pop() {
            reached.extend(tile.sides().filter(|next| open.remove(next)));
        }
        let cut_off = text!("hall-cut-off");
        open.is_empty().then_some(()).ok_or(cut_off)
    }
}

impl Procession {
    /// A court with a lantern in each corner. Gives its tiles.
    fn court(&self, canvas: &mut Canvas, plot: Pos, dice: &mut Dice) -> Vec<Pos> {
        let (Pos { x, y }, wide, deep) = (centre_of(plot), dice.roll(3..=4), dice.roll(2..=3));
        let (columns, rows) = (x - wide..=x + wide, y - deep..=y + deep);
        canvas.fill(columns.clone(), rows.clone(), self.court);
        for corner in [(-wide, -deep), (wide, -deep), (-wide, deep), (wide, deep)] {
            canvas.set(Pos::new(x, y) + Pos::from(corner), self.lantern);
        }
        canvas.add_room(columns.clone(), rows.clone(), self.court);
        tiles(columns, rows)
    }

    /// Fills the plots that the way misses, each with a path to a plot that is already joined.
    fn graveyards(&self, canvas: &mut Canvas, route: &[Pos], dice: &mut Dice) {
        let mut joined = route.to_vec();
        let mut waiting = tiles(0..=PLOTS - 1, 0..=PLOTS - 1);
        waiting.retain(|plot| !route.contains(plot));
        dice.shuffle(&mut waiting);
        let link = |waiting: &[Pos], joined: &[Pos]| {
            let beside = |plot: &Pos| joined.iter().find(|it| it.distance_squared(*plot) == 1);
            waiting.iter().enumerate().find_map(|(index, plot)| Some((index, *beside(plot)?)))
        };
        while let Some((index, neighbour)) = link(&waiting, &joined) {
            let plot = waiting.remove(index);
            joined.push(plot);
            let (centre @ Pos { x, y }, wide) = (centre_of(plot), 2 * dice.roll(1..=2));
            let (columns, rows) = (x - wide..=x + wide, y - 4..=y + 4);
            canvas.fill(columns.clone(), rows.clone(), self.court);
            // Graves take only odd offsets, which leaves lanes between them and around them.
            let is_plot = |tile: &Pos| (tile.x - x) % 2 != 0 && (tile.y - y) % 2 != 0;
            for tile in tiles(columns.clone(), rows.clone()).into_iter().filter(is_plot) {
                if dice.roll(0..=3) > 0 {
                    canvas.set(tile, self.grave);
                }
            }
            canvas.add_room(columns, rows, self.court);
            for tile in between(centre, centre_of(neighbour)) {
                if canvas.is(tile, self.wall) {
                    canvas.set(tile, self.court);
                }
            }
        }
    }

    /// Paving from one stop to the next. Between courts it is three wide, and passes under gates.
    fn avenue(&self, canvas: &mut Canvas, from: Pos, to: Pos) {
        let side = if from.y == to.y { Pos::new(0, 1) } else { Pos::new(1, 0) };
        for tile in between(from, to) {
            let (outside, gated) = (canvas.is(tile, self.wall), (tile.x + tile.y) % 2 == 0);
            canvas.set(tile, if outside && gated { self.gate } else { self.way });
            for flank in [tile + side, tile - side].into_iter().filter(|_| outside) {
                canvas.set(flank, if gated { self.post } else { self.court });
            }
        }
    }

    fn letters(&self) -> impl Iterator<Item = (Pos, char)> {
        let top = HEIGHT / 2 - self.hall.len() as i32 / 2;
        let rows = (top..).zip(&self.hall);
        rows.flat_map(|(y, row)| (HALL..).zip(row.chars()).map(move |(x, it)| (Pos::new(x, y), it)))
    }

    fn lay_hall(&self, canvas: &mut Canvas) {
        for (tile, letter) in self.letters() {
            self.legend.get(&letter).inspect(|&&terrain| canvas.set(tile, terrain));
            self.marks.get(&letter).inspect(|mark| canvas.mark(mark, [tile]));
            canvas.mark(Blueprint::RESERVED, [tile]);
        }
    }
}
