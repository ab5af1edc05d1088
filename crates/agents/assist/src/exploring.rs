//! Exploring: fetching what was seen, running errands, and walking to the edge of the known.

use rules::Text;
use rules::{Command, Direction, Errand, HazardKind, Observation, Pos, Search, ThingView};

use crate::navigation::Ground;
use crate::peril::is_harmless;
use crate::peril::{bystander, hazard_of};
use crate::walking::{hazard, obstacle, travel, warily};
use crate::{Stop, route};

/// The extra steps that are worth taking to finish a dark room, and not have to come back to it.
const WHILE_HERE: i32 = 8;

/// What exploring keeps from step to step. In the dark each step shows only a little, and choosing
/// afresh every time would zigzag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Explorer {
    heading: Option<Direction>,
    /// The dark tile that it is making for.
    goal: Option<Pos>,
    /// It stays set: a tile in a fire's glow is dark or not as it goes in and out of sight.
    has_met_darkness: bool,
    /// The sleepers that it has seen. One in a passage is out of sight again after a step back.
    sleepers: Vec<(Pos, Text)>,
}

impl Explorer {
    /// Whether standing on a tile would show more. Where it is dark, the wall in a corner is not
    /// worth the walk.
    fn is_at_the_edge(&self, seen: &Observation, pos: Pos) -> bool {
        let map = &seen.map;
        let unseen = |pos: Pos| {
            let inside = (0..map.width()).contains(&pos.x) && (0..map.height()).contains(&pos.y);
            inside && map.terrain(pos).is_none()
        };
        pos.neighbours().take(if self.has_met_darkness { 4 } else { 8 }).any(unseen)
    }

    /// The command of an errand that is in reach. Otherwise a step toward the nearest item that the
    /// player has a use for, the nearest errand, or the nearest unseen tile, in that order.
    pub fn next(&mut self, seen: &Observation) -> Result<Command, Stop> {
        let errands = seen.errands();
        if let Some(command) = errands.iter().find_map(|errand| errand.command.clone()) {
            return Ok(command);
        }
        self.has_met_darkness |= seen.map.positions().any(|pos| seen.map.is_dark(pos));
        let (here, ground) = (seen.player.unit.pos, Ground::new(&seen.map));
        let spares =
            Vec::from_iter(seen.things.iter().filter(|it| is_spare(seen, it)).map(|it| it.pos));
        self.sleepers.retain(|&(pos, _)| !seen.map.is_visible(pos));
        self.sleepers.extend(
            seen.units.iter().filter(|it| is_harmless(it)).map(|it| (it.pos, it.look.name.clone())),
        );
        let search = |plain: &dyn Fn(Pos) -> bool, follows_leads: bool| {
            let plain = &|pos| plain(pos) && self.sleeper(pos).is_none();
            let paths = ground.paths(here, plain);
            let errand = errand(seen, &errands, &paths, plain);
            let goal = errand.or_else(|| self.edge(seen, &paths, plain));
            let goal = goal.or_else(|| self.lookout(seen, &paths, plain));
            let goal = goal.or_else(|| follows_leads.then(|| lead(seen, &paths, plain))?)?;
            if goal == here {
                return None;
            }
            let way = Direction::towards(here, paths.first_step(goal)?)?;
            let in_the_dark = errand.is_none() && seen.map.is_dark(goal);
            let way = match bystander(seen, here + way) {
                Some(_) => travel(seen, goal).ok()?,
                None if in_the_dark => travel(seen, goal).unwrap_or(way),
                None => way,
            };
            Some((way, in_the_dark.then_some(goal)))
        };
        // A step onto a spare would pick it up, so it is crossed only where there is no way round.
        let found = warily(seen, |plain| {
            let round =
                || search(&|pos| plain(pos) && (pos == here || !spares.contains(&pos)), false);
            (!spares.is_empty()).then(round).flatten().or_else(|| search(plain, true))
        });
        let Some((way, goal)) = found else {
            let underfoot = seen.leads().into_iter().find(|lead| lead.pos == here);
            return underfoot.and_then(|it| it.command).ok_or_else(|| self.why_done(seen, &ground));
        };
        (self.heading, self.goal) = (Some(way), goal);
        Ok(Command::step(way))
    }

    fn sleeper(&self, pos: Pos) -> Option<&Text> {
        self.sleepers.iter().find(|it| it.0 == pos).map(|it| &it.1)
    }

    fn edge(&self, seen: &Observation, paths: &Search, plain: &dyn Fn(Pos) -> bool) -> Option<Pos> {
        let here = seen.player.unit.pos;
        let wanted = |pos: Pos| pos != here && plain(pos) && self.is_at_the_edge(seen, pos);
        if let Some(goal) = self.goal.filter(|&it| wanted(it) && paths.steps(it).is_some()) {
            return Some(goal);
        }
        let mut edges = paths.nearest_first().filter(|&(pos, _)| wanted(pos)).peekable();
        let &(nearest, least) = edges.peek()?;
        if !seen.map.is_dark(here) {
            return Some(nearest);
        }
        let near = edges.take_while(|&(_, steps)| steps <= least + WHILE_HERE);
        // A step more is worth it to keep straight on.
        let cost = |&(pos, steps): &(Pos, i32)| {
            let turns = self.heading.is_none_or(|way| !is_ahead(here, way, pos));
            (steps + i32::from(turns), turns, here.distance_squared(pos))
        };
        let dark = near.filter(|&(pos, _)| seen.map.is_dark(pos)).min_by_key(cost);
        Some(dark.map_or(nearest, |(pos, _)| pos))
    }

    /// The safe tile that is nearest to an edge within a hazard, from where more may be seen.
    fn lookout(
        &self,
        seen: &Observation,
        paths: &Search,
        plain: &dyn Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let is_open = |pos| seen.map.terrain(pos).is_some_and(|it| it.walkable);
        let barred = |&pos: &Pos| {
            hazard_of(seen, HazardKind::Zone, pos).is_some()
                && is_open(pos)
                && self.is_at_the_edge(seen, pos)
        };
        let edges = Vec::from_iter(seen.map.positions().filter(barred));
        let gap = |pos: Pos| edges.iter().map(|edge| edge.distance_squared(pos)).min();
        let safe = paths.nearest_first().map(|(pos, _)| pos).filter(|&pos| plain(pos));
        safe.filter_map(|pos| Some((gap(pos)?, pos))).min_by_key(|it| it.0).map(|it| it.1)
    }

    fn why_done(&self, seen: &Observation, ground: &Ground) -> Stop {
        let here = seen.player.unit.pos;
        let paths = ground.paths(here, |pos| obstacle(seen, pos).or(self.sleeper(pos)).is_none());
        let barred =
            |pos| paths.steps(pos).is_none() || hazard(seen, pos).or(self.sleeper(pos)).is_some();
        let everywhere = ground.paths(here, |_| true);
        let mut beyond = everywhere.nearest_first().map(|(pos, _)| pos).filter(|&pos| barred(pos));
        let Some(edge) = beyond.find(|&pos| self.is_at_the_edge(seen, pos)) else {
            return Stop::Explored;
        };
        let sleeper =
            self.sleepers.iter().min_by_key(|it| it.0.distance_squared(edge)).map(|it| &it.1);
        match (route(seen, edge), hazard(seen, edge).or(sleeper)) {
            (Err(Stop::InTheWay(name)), _) => Stop::ExploredUpTo(name),
            (_, Some(name)) => Stop::ExploredUpTo(name.into()),
            _ => Stop::Explored,
        }
    }
}

/// Whether a thing is gear that the player has already, and that no use wears out.
pub(crate) fn is_spare(seen: &Observation, thing: &ThingView) -> bool {
    let gear = thing
        .item
        .as_ref()
        .filter(|it| it.slot.is_some() && it.uses.is_none() && it.qualifier.is_empty());
    !thing.tempting && gear.is_some_and(|gear| seen.player.items.iter().any(|it| it.id == gear.id))
}

/// Whether a tile lies straight on, along a row or a column.
fn is_ahead(from: Pos, way: Direction, to: Pos) -> bool {
    (from.x == to.x || from.y == to.y) && Direction::towards(from, to) == Some(way)
}

/// The nearest item, or else the nearest errand, which is settled before it is stepped on.
fn errand(
    seen: &Observation,
    errands: &[Errand],
    paths: &Search,
    plain: &dyn Fn(Pos) -> bool,
) -> Option<Pos> {
    let reached = |pos: Pos| Some((paths.steps(pos).filter(|&steps| steps > 0)?, pos));
    let loot = seen.things.iter().filter(|it| (it.portable || it.tempting) && plain(it.pos));
    let loot = loot.filter(|it| !is_spare(seen, it));
    let errands = errands.iter().filter_map(|errand| reached(errand.pos));
    let errand = || errands.filter(|&(steps, _)| steps > 1).min();
    loot.filter_map(|thing| reached(thing.pos)).min().or_else(errand).map(|(_, pos)| pos)
}

/// The nearest of the places that are worth a try once nothing else is left.
fn lead(seen: &Observation, paths: &Search, plain: &dyn Fn(Pos) -> bool) -> Option<Pos> {
    let leads = seen.leads().into_iter().filter(|lead| plain(lead.pos));
    leads.filter_map(|it| Some((paths.steps(it.pos)?, it.pos))).min().map(|(_, pos)| pos)
}
