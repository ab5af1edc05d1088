//! The layout of the backstreets: a maze of alleys, a storm drain, and last a row of rooftops,
//! which is the one place with room to stand clear of every wall.

use std::sync::Arc;

use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

use crate::canvas::{Canvas, check_terrain};

/// The mark of the tile where it waits.
pub(super) const ROOST: &str = "stalker_roost";

const WIDTH: i32 = 47;
const HEIGHT: i32 = 38;
/// The least column and row of each line of junctions, which may lie one further.
const COLUMNS: [i32; 6] = [3, 11, 19, 26, 34, 42];
const ROWS: [i32; 3] = [2, 7, 12];
/// The middle row of the drain's cisterns, and the least column of the middle of each.
const DRAIN: i32 = 19;
const CISTERNS: [i32; 3] = [4, 22, 40];
/// The first row of open sky, and the columns from one roof to the next.
const SKY: i32 = 24;
const PLOT: i32 = 11;
const ROOFS: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Backstreets>("Backstreets", |it| Arc::new(it));
}

/// A maze of alleys, a storm drain, and a row of rooftops on which Kurotsume roosts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Backstreets {
    /// What is solid.
    wall: Id<Terrain>,
    /// The lanes and yards.
    alley: Id<Terrain>,
    /// What stands in the corner of a yard.
    bins: Id<Terrain>,
    /// The walkways and cisterns.
    tunnel: Id<Terrain>,
    /// The channel between the walkways.
    drain: Id<Terrain>,
    /// The ways from one part to the next.
    steps: Id<Terrain>,
    /// The rooftops.
    roof: Id<Terrain>,
    /// What lies between them.
    gap: Id<Terrain>,
    /// The ways across that.
    plank: Id<Terrain>,
    /// What stands on a roof.
    tank: Id<Terrain>,
}

impl Layout for Backstreets {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, self.wall);
        let lowest = self.alleys(&mut canvas, dice);
        self.tunnels(&mut canvas, dice);
        self.rooftops(&mut canvas, dice);
        // Two ways from each part to the next, none of them straight from the way in to the way on.
        for junction in [dice.roll(2..=3), dice.roll(4..=5)] {
            self.stairway(&mut canvas, lowest[junction as usize], self.tunnel);
        }
        for roof in [ROOFS - 1, dice.roll(1..=ROOFS - 2)] {
            let top = Pos::new(roof * PLOT + dice.roll(5..=8), DRAIN + 1);
            self.stairway(&mut canvas, top, self.roof);
        }
        canvas.finish(dice)
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let Self { alley, tunnel, drain, steps, roof, plank, .. } = *self;
        let solid = [self.wall, self.bins, self.gap, self.tank];
        check_terrain(content, &[alley, tunnel, drain, steps, roof, plank], &solid)
    }
}

impl Backstreets {
    /// Draws the maze and its yards, and returns the lowest row of junctions.
    fn alleys(&self, canvas: &mut Canvas, dice: &mut Dice) -> Vec<Pos> {
        let (xs, ys) = (COLUMNS.map(|x| x + dice.roll(0..=1)), ROWS.map(|y| y + dice.roll(0..=1)));
        let junctions: Vec<Pos> = ys.iter().flat_map(|&y| xs.map(|x| Pos::new(x, y))).collect();
        for (from, to) in lanes(dice) {
            let (from, to, wide) =
                (junctions[from], junctions[to], i32::from(dice.roll(0..=3) == 0));
            canvas.fill(from.x..=to.x + wide, from.y..=to.y + wide, self.alley);
        }
        let mut yards: Vec<Pos> = junctions[2..].to_vec();
        dice.shuffle(&mut yards);
        for &Pos { x, y } in [junctions[0]].iter().chain(&yards[..4]) {
            canvas.fill(x - 2..=x + 2, y - 1..=y + 1, self.alley);
            // No lane runs through an upper corner.
            canvas.set(Pos::new(x + 4 * dice.roll(0..=1) - 2, y - 1), self.bins);
            canvas.add_room(x - 2..=x + 2, y - 1..=y + 1, self.alley);
        }
        canvas.mark(Blueprint::ENTRANCE, [junctions[0]]);
        junctions[junctions.len() - COLUMNS.len()..].to_vec()
    }

    /// A channel between two walkways, which shifts at each cistern so that no view is long.
    fn tunnels(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let cisterns = CISTERNS.map(|x| x + dice.roll(0..=2));
        let mut shift = 2 * dice.roll(0..=1) - 1;
        for pair in cisterns.windows(2) {
            let y = DRAIN + shift;
            canvas.fill(pair[0]..=pair[1], y - 1..=y + 1, self.tunnel);
            canvas.fill(pair[0]..=pair[1], y..=y, self.drain);
            shift = -shift;
        }
        for x in cisterns {
            canvas.fill(x - 3..=x + 3, DRAIN - 2..=DRAIN + 2, self.tunnel);
            canvas.fill(x - 1..=x + 1, DRAIN - 1..=DRAIN + 1, self.drain);
            canvas.set(Pos::new(x, DRAIN), self.wall);
            canvas.add_room(x - 3..=x + 3, DRAIN - 2..=DRAIN + 2, self.tunnel);
        }
    }

    fn rooftops(&self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.fill(0..=WIDTH - 1, SKY..=HEIGHT - 1, self.gap);
        let mut previous = None;
        for plot in (0..ROOFS).map(|roof| roof * PLOT) {
            let (left, right) = (plot + dice.roll(2..=3), plot + dice.roll(9..=10));
            let (top, bottom) = (SKY + dice.roll(1..=3), HEIGHT - dice.roll(2..=4));
            canvas.fill(left..=right, top..=bottom, self.roof);
            canvas.set(Pos::new(right - 1, bottom - 1), self.tank);
            canvas.add_room(left..=right, top..=bottom, self.roof);
            match previous.replace(right) {
                Some(end) => {
                    let y = dice.roll(SKY + 3..=HEIGHT - 4);
                    canvas.fill(end + 1..=left - 1, y..=y, self.plank);
                }
                None => {
                    canvas.mark(Blueprint::EXIT, [Pos::new(left + 1, top + 1)]);
                    canvas.mark(ROOST, [Pos::new(right - 2, bottom - 1)]);
                }
            }
        }
    }

    /// Cuts steps down the map through whatever is solid, as far as some ground.
    fn stairway(&self, canvas: &mut Canvas, top: Pos, until: Id<Terrain>) {
        for tile in (top.y..HEIGHT - 1).map(|y| Pos::new(top.x, y)) {
            if canvas.is(tile, until) {
                break;
            } else if canvas.is(tile, self.wall) || canvas.is(tile, self.gap) {
                canvas.set(tile, self.steps);
            }
        }
    }
}

/// Pairs of neighbouring junctions that join them all, with some loops.
fn lanes(dice: &mut Dice) -> Vec<(usize, usize)> {
    let (across, count) = (COLUMNS.len(), COLUMNS.len() * ROWS.len());
    let sideways = (0..count).filter(|it| (it + 1) % across != 0).map(|it| (it, it + 1));
    let mut lanes: Vec<_> = sideways.chain((across..count).map(|it| (it - across, it))).collect();
    dice.shuffle(&mut lanes);
    let mut groups: Vec<usize> = (0..count).collect();
    lanes.retain(|&(from, to)| {
        let (kept, joined) = (groups[from], groups[to]);
        groups.iter_mut().filter(|group| **group == joined).for_each(|group| *group = kept);
        kept != joined || dice.roll(0..=2) == 0
    });
    lanes
}
