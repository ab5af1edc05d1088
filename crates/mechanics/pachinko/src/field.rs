//! The peg field that every machine shares, and which ball goes where.

use std::num::NonZero;
use std::sync::OnceLock;
use std::{fmt, thread};

use engine::prelude::*;
use engine::{Dice, Seed};

use crate::physics::{Motion, Obstacles};
use crate::{Board, Flight};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<PegField>();
}

/// The inside of a pachinko machine. Any change here changes what it pays: measure that with
/// `cursedrl-lab pachinko`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PegField {
    /// Its shape, in units of which y grows downward.
    pub board: Board,
    /// How a ball moves, in units and seconds.
    motion: Motion,
    /// Built for the first ball, since most runs launch none.
    #[serde(skip)]
    obstacles: OnceLock<Obstacles>,
}

impl Settings for PegField {
    const SECTION: &'static str = "peg_field";
}

impl PegField {
    /// The path of the ball with this number, from 0, on the machine of a floor.
    pub fn flight(&self, seed: Seed, floor: u32, ball: u64) -> Flight {
        let dice = &mut Dice::new(seed, &format!("pachinko_ball/{floor}/{ball}"));
        let obstacles = self.obstacles.get_or_init(|| Obstacles::new(&self.board));
        obstacles.fly(&self.board, &self.motion, dice)
    }

    /// How many of a machine's first `balls` would land in each pocket. It uses every core.
    pub fn tally(&self, seed: Seed, floor: u32, balls: u64) -> Vec<u64> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let mut shares = vec![vec![0; self.board.pockets]; cores];
        thread::scope(|scope| {
            for (first, counts) in (0..).zip(&mut shares) {
                scope.spawn(move || {
                    for ball in (first..balls).step_by(cores) {
                        counts[self.flight(seed, floor, ball).pocket] += 1;
                    }
                });
            }
        });
        (0..self.board.pockets).map(|pocket| shares.iter().map(|it| it[pocket]).sum()).collect()
    }
}

impl PartialEq for PegField {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, &self.motion) == (&other.board, &other.motion)
    }
}

impl fmt::Debug for PegField {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("PegField").field("motion", &self.motion).finish_non_exhaustive()
    }
}
