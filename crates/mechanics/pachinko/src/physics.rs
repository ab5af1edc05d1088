//! One ball's fall, area through the board's colliders with rapier.
//!
//! The ball is not a body of rapier's world: a solver remembers its contacts, so one ball could
//! change the next. The world is only ever read, and the arithmetic here is of the kinds that
//! IEEE 754 fixes to the bit, so a ball takes the same path on every platform.

use content::Number;
use engine::Dice;
use engine::prelude::Deserialize;
use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude::{Ball, ColliderBuilder, PhysicsWorld, Pose, QueryFilter, Vector};

use crate::Board;

/// Seconds between two pulls of gravity. A area_effect cannot tunnel, so steps can be long.
const STEP: f32 = 1.0 / 30.0;
/// A ball that rattles in a corner gives up the rest of its step after this many bounces.
const MOST_BOUNCES_A_STEP: usize = 4;
/// How far a ball is set off what it struck, so that the next area_effect begins in the clear.
const CLEARANCE: f32 = 0.01;
const WALL_THICKNESS: f32 = 40.0;
const DIVIDER_THICKNESS: f32 = 2.0;
/// The `user_data` of a collider that is no peg. A peg's is its index.
const NO_PEG: u128 = u128::MAX;
/// Speeds at the spout are rolled in steps this fine, so that hardly two balls share a path.
const ROLLS_A_UNIT: i32 = 1_000;

type Speed = Number<0, 2_000>;
type Percent = Number<0, 100>;

/// How balls move, in the board's units and seconds.
#[content::documented]
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Motion {
    /// How fast it gains speed downward.
    gravity: Number<100, 10_000>,
    /// Its greatest speed to either side at the spout.
    spread: Speed,
    /// Its greatest upward speed at the spout.
    toss: Speed,
    /// The percentage of its speed into a peg or wall that it gets back.
    bounce: Percent,
    /// The percentage of its speed along one that it keeps.
    slide: Percent,
    /// The least speed at which it leaves a peg or wall, so that none comes to rest.
    peg_kick: Speed,
    /// The same for a bumper.
    bumper_kick: Speed,
    /// After this many seconds it drops through whatever holds it.
    patience: Number<1, 60>,
}

/// The path of one ball.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// From the spout to the bottom of a pocket. Between two of them the ball goes straight.
    pub path: Vec<Waypoint>,
    /// Where it landed, from 0 on the left.
    pub pocket: usize,
}

/// A moment of a flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Seconds since the ball left the spout.
    pub time: f32,
    /// The ball's centre.
    pub at: [f32; 2],
    /// The index of the peg that it strikes at this moment.
    pub peg: Option<usize>,
}

/// A ball in the air.
struct Falling {
    at: Vector,
    velocity: Vector,
    time: f32,
    path: Vec<Waypoint>,
}

impl Falling {
    fn coast(&mut self, seconds: f32, peg: Option<usize>) {
        self.at += self.velocity * seconds;
        self.time += seconds;
        self.path.push(Waypoint { time: self.time, at: self.at.to_array(), peg });
    }

    fn rebound(&mut self, normal: Vector, kick: Speed, motion: &Motion) {
        let share = |percent: Percent| percent.get() as f32 / 100.0;
        let approach = -self.velocity.dot(normal);
        let along = (self.velocity + normal * approach) * share(motion.slide);
        self.velocity = along + normal * (approach * share(motion.bounce)).max(kick.get() as f32);
        self.at += normal * CLEARANCE;
    }
}

/// A board as rapier knows it.
pub(crate) struct Obstacles(PhysicsWorld);

impl Obstacles {
    pub fn new(board: &Board) -> Self {
        let mut world = PhysicsWorld::new();
        for (index, peg) in (0..).zip(&board.pegs) {
            let collider = ColliderBuilder::ball(peg.radius).translation(peg.at.into());
            world.insert_collider(collider.user_data(index), None);
        }
        let mut add_slab = |[left, top]: [f32; 2], [right, bottom]: [f32; 2]| {
            let half = Vector::new(right - left, bottom - top) / 2.0;
            let slab = ColliderBuilder::cuboid(half.x, half.y).user_data(NO_PEG);
            world.insert_collider(slab.translation(Vector::new(left, top) + half), None);
        };
        let (outside, bottom) = (-WALL_THICKNESS, board.height + WALL_THICKNESS);
        add_slab([outside, outside], [0.0, bottom]);
        add_slab([board.width, outside], [board.width + WALL_THICKNESS, bottom]);
        add_slab([0.0, outside], [board.width, 0.0]);
        for divider in 1..board.pockets {
            let left = divider as f32 * board.pocket_width() - DIVIDER_THICKNESS / 2.0;
            add_slab([left, board.rim], [left + DIVIDER_THICKNESS, bottom]);
        }
        // A step files the colliders in the tree that sweeps search.
        world.step();
        Self(world)
    }

    pub fn fly(&self, board: &Board, motion: &Motion, dice: &mut Dice) -> Flight {
        let mut speed = |least: i32, most: i32| {
            dice.roll(least * ROLLS_A_UNIT..=most * ROLLS_A_UNIT) as f32 / ROLLS_A_UNIT as f32
        };
        let (spread, toss) = (motion.spread.get(), motion.toss.get());
        let velocity = Vector::new(speed(-spread, spread), speed(-toss, 0));
        let mut ball = Falling { at: board.spout.into(), velocity, time: 0.0, path: Vec::new() };
        ball.coast(0.0, None);

        let floor = board.height - board.ball_radius;
        while ball.at.y < floor {
            ball.velocity.y += motion.gravity.get() as f32 * STEP;
            if ball.time < motion.patience.get() as f32 {
                self.step(&mut ball, board, motion);
            } else {
                ball.velocity.x = 0.0;
                ball.coast(STEP, None);
            }
        }
        Flight { pocket: board.pocket_under(ball.at.x), path: ball.path }
    }

    /// Moves a ball on by one step, bouncing off whatever it meets.
    fn step(&self, ball: &mut Falling, board: &Board, motion: &Motion) {
        let shape = Ball::new(board.ball_radius);
        let mut seconds_left = STEP;
        for _ in 0..MOST_BOUNCES_A_STEP {
            let options = ShapeCastOptions {
                stop_at_penetration: false,
                ..ShapeCastOptions::with_max_time_of_impact(seconds_left)
            };
            let (from, all) = (Pose::from_translation(ball.at), QueryFilter::new());
            let Some((handle, hit)) = self.0.cast_shape(&from, ball.velocity, &shape, options, all)
            else {
                return ball.coast(seconds_left, None);
            };
            let struck = self.0.colliders[handle].user_data;
            let peg = (struck != NO_PEG).then_some(struck as usize);
            let bumper = peg.is_some_and(|peg| board.pegs[peg].bumper);
            ball.coast(hit.time_of_impact, peg);
            let kick = if bumper { motion.bumper_kick } else { motion.peg_kick };
            ball.rebound(hit.normal1, kick, motion);
            seconds_left -= hit.time_of_impact;
        }
        ball.time += seconds_left;
    }
}
