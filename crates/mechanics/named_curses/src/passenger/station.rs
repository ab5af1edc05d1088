//! The layout of a station: ticket halls, a platform where a train has stopped, and one where none
//! does, joined by passages.

use std::sync::Arc;

use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

use crate::canvas::{Canvas, Span, check_terrain, tiles};

/// The mark of the tile where she sits.
pub(super) const SEAT: &str = "passenger_seat";

const WIDTH: i32 = 47;
const HEIGHT: i32 = 37;
/// The rows of the ticket halls, of a platform, and of the rock between two levels.
const HALL: i32 = 5;
const PLATFORM: i32 = 3;
const ROCK: i32 = 2;
/// The rows of a car, and of the through line.
const CAR_ROWS: i32 = 5;
const TRACK_ROWS: i32 = 2;
/// The columns from one end of a car to the next.
const CAR: i32 = 10;
const CARS: i32 = 3;
/// The columns from one pillar to the next.
const BAY: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Station>("Station", |it| Arc::new(it));
}

/// Ticket halls, a platform with a stopped train in which the Weeping Passenger sits, and a through
/// line.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Station {
    /// What is solid.
    wall: Id<Terrain>,
    /// The halls and platforms.
    floor: Id<Terrain>,
    /// The ways between them.
    passage: Id<Terrain>,
    /// What stands along a platform.
    pillar: Id<Terrain>,
    /// The landmark by the way in, and on the through line's platform.
    board: Id<Terrain>,
    /// The rim of a platform.
    edge: Id<Terrain>,
    /// The through line.
    track: Id<Terrain>,
    /// The line on which the train has stopped.
    siding: Id<Terrain>,
    /// The floor of a car.
    car: Id<Terrain>,
    /// What stands along its aisle.
    seat: Id<Terrain>,
    /// The see-through parts of its sides.
    window: Id<Terrain>,
}

impl Layout for Station {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, self.wall);
        let mut doors = self.halls(&mut canvas, dice);
        let mut stopped = [true, false];
        dice.shuffle(&mut stopped);
        let mut top = 1 + HALL;
        for has_train in stopped {
            for &x in &doors {
                canvas.fill(x..=x, top..=top + ROCK - 1, self.passage);
            }
            top = self.level(&mut canvas, dice, top + ROCK, has_train);
            doors = vec![dice.roll(6..=13), dice.roll(19..=27), dice.roll(33..=40)];
        }
        canvas.mark(Blueprint::EXIT, [Pos::new(WIDTH - 7, top - 1)]);
        canvas.finish(dice)
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let Self { floor, passage, board, edge, track, siding, car, .. } = *self;
        let solid = [self.wall, self.pillar, self.seat, self.window];
        check_terrain(content, &[floor, passage, board, edge, track, siding, car], &solid)
    }
}

impl Station {
    /// Draws three halls in a row, and returns the columns of the passages down from them.
    fn halls(&self, canvas: &mut Canvas, dice: &mut Dice) -> Vec<i32> {
        let mut doors = Vec::new();
        let mut previous = None;
        for start in [2, 17, 32] {
            let (left, right) = (start + dice.roll(0..=2), start + dice.roll(9..=12));
            canvas.fill(left..=right, 1..=HALL, self.floor);
            match previous.replace(right) {
                Some(end) => {
                    let y = dice.roll(2..=HALL - 1);
                    canvas.fill(end + 1..=left - 1, y..=y, self.passage);
                }
                None => {
                    canvas.mark(Blueprint::ENTRANCE, [Pos::new(left + 1, 3)]);
                    canvas.set(Pos::new(left + 4, 2), self.board);
                }
            }
            canvas.add_room(left..=right, 1..=HALL, self.floor);
            doors.push(dice.roll(start + 4..=start + 8));
        }
        doors
    }

    /// Draws a line between two platforms, and returns the first row below them.
    fn level(&self, canvas: &mut Canvas, dice: &mut Dice, top: i32, has_train: bool) -> i32 {
        let columns = dice.roll(1..=4)..=WIDTH - 1 - dice.roll(1..=4);
        let near_edge = top + PLATFORM;
        let far_edge = near_edge + 1 + if has_train { CAR_ROWS } else { TRACK_ROWS };
        let bottom = far_edge + PLATFORM;
        canvas.fill(columns.clone(), top..=bottom, self.floor);
        canvas.fill(columns.clone(), near_edge..=far_edge, self.edge);
        let bed = if has_train { self.siding } else { self.track };
        canvas.fill(columns.clone(), near_edge + 1..=far_edge - 1, bed);
        canvas.mark(Blueprint::RESERVED, tiles(columns.clone(), near_edge..=far_edge));
        if has_train {
            self.train(canvas, dice, near_edge + 1);
        }
        self.platform(canvas, dice, columns.clone(), top);
        self.platform(canvas, dice, columns, far_edge + 1);
        if !has_train {
            let board = Pos::new(dice.roll(14..=32), top + 1);
            canvas.fill(board.x - 1..=board.x + 1, board.y..=board.y, self.floor);
            canvas.set(board, self.board);
        }
        bottom + 1
    }

    fn platform(&self, canvas: &mut Canvas, dice: &mut Dice, columns: Span, top: i32) {
        for x in (7 + dice.roll(0..=2)..WIDTH - 9).step_by(BAY) {
            canvas.set(Pos::new(x, top + 1), self.pillar);
        }
        canvas.add_room(columns, top..=top + PLATFORM - 1, self.floor);
    }

    /// Cars with an aisle through them all, and a pair of doors in the middle of each.
    fn train(&self, canvas: &mut Canvas, dice: &mut Dice, top: i32) {
        let (first, aisle, bottom) = (dice.roll(7..=9), top + 2, top + CAR_ROWS - 1);
        for left in (0..CARS).map(|car| first + car * CAR) {
            let (right, door) = (left + CAR, left + CAR / 2);
            canvas.fill(left..=right, top..=bottom, self.wall);
            for x in [left + 2, left + 3, right - 3, right - 2] {
                canvas.fill(x..=x, top..=bottom, self.window);
            }
            canvas.fill(left + 1..=right - 1, top + 1..=bottom - 1, self.car);
            for x in [left + 2, left + 3, right - 3, right - 2] {
                canvas.fill(x..=x, top + 1..=bottom - 1, self.seat);
            }
            canvas.fill(left..=right, aisle..=aisle, self.car);
            canvas.fill(door..=door, top..=bottom, self.car);
        }
        // At an end of either far car, among the seats.
        let end = first + dice.roll(1..=CARS - 1) * CAR + CAR - 1;
        canvas.mark(SEAT, [Pos::new(end, aisle)]);
    }
}
