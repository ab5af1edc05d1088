//! Where the adventurer goes when nothing is to be fought.

use assist::navigation::Ground;
use assist::{Activity, Plan, Upkeep};
use rules::{Command, Direction, Pos, Report};

use super::{Now, fighting};

/// From this level on, it takes the staircase as soon as it has found it.
const TOO_DEEP: u32 = 14;
/// The most turns that it gives to a level whose staircase it knows.
const LINGER: u64 = 900;

#[derive(Clone, Default)]
pub(super) struct Walker {
    exploring: Option<Activity>,
    /// The level, and the turn of arriving there.
    arrival: (u32, u64),
    /// Each tile with a sleeper that it has turned back from, once for each time.
    balked: Vec<Pos>,
    /// The sleepers that were next to it before the last command.
    beside: Vec<Pos>,
}

pub(super) fn stairs(now: Now) -> Option<Pos> {
    now.seen.map.tiles_where(|it| it.leads != 0).next().map(|(pos, _)| pos)
}

fn take_stairs(now: Now) -> Option<Command> {
    now.allows(if now.has_amulet() { Command::stairs_up() } else { Command::stairs() })
}

/// A step toward a tile, which goes round traps and sleepers if it can.
pub(super) fn toward(now: Now, goal: Pos) -> Option<Command> {
    let (ground, here) = (Ground::new(&now.seen.map), now.me.pos);
    let is_clear = |pos| {
        now.seen.unit_at(pos).is_none() && now.seen.map.terrain(pos).is_some_and(|it| !it.trap)
    };
    let round = ground.paths(here, |pos| pos == here || is_clear(pos)).first_step(goal);
    let next = round.or_else(|| ground.paths(here, |_| true).first_step(goal))?;
    Direction::towards(here, next).filter(|_| goal != here).map(Command::step)
}

fn leave(now: Now) -> Option<Command> {
    let goal = stairs(now)?;
    if goal == now.me.pos { take_stairs(now) } else { toward(now, goal) }
}

/// Makes for the staircase, if no enemy can get in a blow on the way. One that follows cannot.
pub(super) fn flee(now: Now) -> Option<Command> {
    let (goal, here) = (stairs(now).filter(|_| !wants_amulet(now))?, now.me.pos);
    if goal == here {
        return take_stairs(now);
    }
    let ground = Ground::new(&now.seen.map);
    let enemies = Vec::from_iter(fighting::threats(now).map(|it| it.pos));
    let is_safe = |pos: Pos| {
        let is_watched = pos.steps_to(here) == 1 && enemies.iter().any(|&it| ground.joins(it, pos));
        !is_watched
            && now.seen.unit_at(pos).is_none()
            && now.seen.map.terrain(pos).is_some_and(|it| !it.trap)
    };
    let next = ground.paths(here, |pos| pos == here || is_safe(pos)).first_step(goal)?;
    let can_run = !now.has_status("confused") && now.seen.unit_at(next).is_none();
    now.allows(Command::step(Direction::towards(here, next).filter(|_| can_run)?))
}

fn wants_amulet(now: Now) -> bool {
    !now.has_amulet() && now.seen.floor >= now.seen.floors
}

impl Walker {
    /// Explores while that pays, and then takes the staircase.
    pub fn go_on(&mut self, now: Now) -> Option<Command> {
        let seen = now.seen;
        if self.arrival.0 != seen.floor {
            *self = Self { arrival: (seen.floor, seen.turn), ..Self::default() };
        }
        let is_done =
            seen.floor >= TOO_DEEP || now.has_amulet() || seen.turn - self.arrival.1 > LINGER;
        let early = (is_done && !wants_amulet(now)).then(|| leave(now)).flatten();
        (early
            .or_else(|| self.break_through(now))
            .or_else(|| self.explore(now))
            .or_else(|| leave(now)))
        .or_else(|| push_on(now))
        .or(Some(Command::new("search")))
    }

    /// Gives up on a sleeper that keeps standing in its way: it leaves if it can, and else strikes.
    fn break_through(&mut self, now: Now) -> Option<Command> {
        let beside = Vec::from_iter(
            now.seen.enemies().map(|it| it.pos).filter(|it| it.steps_to(now.me.pos) == 1),
        );
        self.balked.extend(beside.iter().filter(|it| !self.beside.contains(it)));
        self.beside = beside;
        let is_tiresome = |tile: &&Pos| self.balked.iter().filter(|it| it == tile).count() > 3;
        let tile = *self.beside.iter().find(is_tiresome)?;
        self.arrival.1 = 0;
        leave(now).or_else(|| toward(now, tile))
    }

    fn explore(&mut self, now: Now) -> Option<Command> {
        // It has already decided to ignore the enemies in sight.
        let calm = without_enemies(now);
        let seen = calm.as_ref().unwrap_or(now.seen);
        let goes_on =
            self.exploring.as_mut().is_some_and(|it| it.advance(seen, &Report::default()).is_ok());
        if !goes_on {
            self.exploring = Activity::begin(Plan::Explore, Upkeep::Keep, seen).ok();
        }
        self.exploring.as_ref().map(|it| it.command().clone())
    }
}

/// The observation without the enemies that would forbid exploring; none if it has none.
fn without_enemies(now: Now) -> Option<rules::Observation> {
    assist::ready(now.seen).err()?;
    let mut calm = now.seen.clone();
    calm.units.clear();
    Some(calm)
}

/// Goes to the nearest edge of the known map, over a trap or through a sleeper.
fn push_on(now: Now) -> Option<Command> {
    let (map, here) = (&now.seen.map, now.me.pos);
    let is_edge = |pos: Pos| pos != here && pos.sides().any(|it| map.terrain(it).is_none());
    let paths = Ground::new(map).paths(here, |_| true);
    let leads = Vec::from_iter(now.seen.leads().into_iter().map(|it| it.pos));
    let goal =
        paths.nearest_first().map(|it| it.0).find(|&it| is_edge(it) || leads.contains(&it))?;
    toward(now, goal)
}
