//! What the adventurer does about monsters.

use assist::navigation::Ground;
use rolls::{Arms, Matchup, odds};
use rules::{Command, Direction, UnitView};

use super::{Adventurer, Now, escapes, kind, walking};

/// Past this many turns, an enemy that has not come is not coming.
const PATIENCE: u32 = 8;

/// The enemies that are awake, or may wake.
pub(super) fn threats<'a>(now: Now<'a>) -> impl Iterator<Item = &'a UnitView> {
    let is_near = move |it: &UnitView| {
        let reach = if it.kind == "venus_flytrap" { 1 } else { 12 };
        now.seen.map.is_visible(it.pos) && now.me.pos.steps_to(it.pos) <= reach
    };
    now.seen.enemies().filter(move |it| !it.lurks && is_near(it))
}

/// Those of them that can strike now.
pub(super) fn adjacent<'a>(now: Now<'a>) -> impl Iterator<Item = &'a UnitView> {
    let is_open = move |pos| now.seen.map.terrain(pos).is_some_and(|it| it.walkable);
    let exits = now.seen.map.exits(now.me.pos, is_open);
    threats(now)
        .filter(move |it| now.me.pos.steps_to(it.pos) == 1 && exits.join(now.me.pos, it.pos))
}

/// The chance of winning a fight with one enemy and keeping this share of the health in hand.
fn chance(now: Now, enemy: &UnitView, spare: i32) -> f64 {
    let Some(Matchup { dealt_later, answer, .. }) = enemy.get() else { return 0.9 };
    let health = now.me.hp - now.me.hp * spare / 100;
    odds::duel((dealt_later, health), (answer, enemy.hp)).unwrap_or(0.9)
}

fn harm(enemy: &UnitView) -> f64 {
    enemy.get::<Matchup>().map_or(1.0, |it| odds::mean(&it.answer))
}

/// The way in which something flies straight at an enemy.
pub(super) fn line_to(now: Now, enemy: &UnitView) -> Option<Direction> {
    let (here, way) = (now.me.pos, Direction::towards(now.me.pos, enemy.pos)?);
    let is_clear = |&tile: &_| {
        now.seen.unit_at(tile).is_none()
            && now.seen.map.terrain(tile).is_some_and(|it| it.walkable && it.id != "doorway")
    };
    let mut line = std::iter::successors(Some(here + way), |&tile| Some(tile + way));
    (line.find(|tile| !is_clear(tile)) == Some(enemy.pos)).then_some(way)
}

fn throw(now: Now, enemy: &UnitView) -> Option<Command> {
    let way = line_to(now, enemy)?;
    let flies = |it: &&rules::ItemView| {
        !it.equipped && ["shuriken", "spear", "dagger", "dart", "arrow"].contains(&kind(it))
    };
    let damage = |it: &&rules::ItemView| {
        it.get::<Arms>().map(|it| if it.is_shot { it.melee } else { it.thrown }.most())
    };
    let missile = now.items().filter(flies).max_by_key(damage)?;
    now.allows(Command::new(&format!("throw {} {way}", missile.id)))
}

fn strike(now: Now, enemy: &UnitView) -> Option<Command> {
    Direction::towards(now.me.pos, enemy.pos).map(Command::step)
}

/// Strikes whatever is next to it.
pub(super) fn charge(now: Now) -> Option<Command> {
    strike(now, adjacent(now).next()?)
}

/// Goes for a sleeper that it is all but sure to beat, for the experience.
pub(super) fn hunt(now: Now) -> Option<Command> {
    let least = if now.me.hp == now.me.max_hp { 0.93 } else { 0.97 };
    let is_prey = |it: &&UnitView| {
        it.lurks
            && now.seen.map.is_visible(it.pos)
            && !["venus_flytrap", "wraith", "aquator"].contains(&it.kind.as_str())
            && !it.illusory
            && chance(now, it, 25) > least
    };
    let prey = now.seen.enemies().filter(is_prey).min_by_key(|it| now.me.pos.steps_to(it.pos))?;
    if now.has_amulet() {
        return None;
    }
    walking::toward(now, prey.pos)
}

impl Adventurer {
    /// None if nothing threatens.
    pub(super) fn fight(&mut self, now: Now) -> Option<Command> {
        let all = Vec::from_iter(threats(now));
        let Some(&worst) = all.iter().max_by(|a, b| harm(a).total_cmp(&harm(b))) else {
            self.waited = 0;
            return None;
        };
        let near = Vec::from_iter(adjacent(now));
        let others = all.iter().filter(|it| it.id != worst.id && it.pos.steps_to(now.me.pos) <= 3);
        let crowd = others.map(|it| harm(it)).sum::<f64>();
        let spare = (100.0 * crowd / (crowd + harm(worst) + 0.01)) as i32;
        let wins = chance(now, worst, spare);
        let blows = near.iter().filter_map(|it| it.get::<Matchup>()).flat_map(|it| &it.answer);
        let dies = odds::kills(&Vec::from_iter(blows.copied()), now.me.hp);
        if (wins < 0.85 || dies > 0.05)
            && let Some(command) = self.escape(now, worst, wins, dies)
        {
            return Some(command);
        }
        // An aquator does nothing but rust what is worn.
        if all.iter().all(|it| it.kind == "aquator" && !it.illusory)
            && let Some(command) = escapes::strip(now)
        {
            return Some(command);
        }
        let urgency = |it: &UnitView| (harm(it) + 0.5) / f64::from(it.hp.max(1));
        if let Some(enemy) = near.iter().max_by(|a, b| urgency(a).total_cmp(&urgency(b))) {
            self.waited = 0;
            return strike(now, enemy);
        }
        let nearest = all.iter().min_by_key(|it| it.pos.steps_to(now.me.pos))?;
        let gap = nearest.pos.steps_to(now.me.pos);
        let is_coming = gap < std::mem::replace(&mut self.gap, gap);
        self.waited += 1;
        if self.waited > PATIENCE && !(is_coming && self.waited < 3 * PATIENCE) {
            return None;
        }
        let shelter = || (all.len() > 1).then(|| doorway(now, nearest)).flatten();
        shelter().or_else(|| throw(now, nearest)).or(Some(Command::wait()))
    }
}

/// A step toward a passage, where they come one at a time, if it gets there first.
fn doorway(now: Now, enemy: &UnitView) -> Option<Command> {
    let ground = Ground::new(&now.seen.map);
    let paths = ground.paths(now.me.pos, |pos| now.seen.unit_at(pos).is_none());
    let is_narrow = |pos| ground.exits(pos).tiles(pos).count() <= 2;
    let mut near = paths.nearest_first().take_while(|it| it.1 <= 5);
    let (goal, _) = near.find(|&(pos, steps)| is_narrow(pos) && steps < enemy.pos.steps_to(pos))?;
    walking::toward(now, goal)
}
