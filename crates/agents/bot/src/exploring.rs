//! Where to walk when nothing is attacking.

use rules::{Command, Pos, ThingView, Visit};
use traps::Tells;

use crate::memory::Memory;
use crate::situation::Situation;
use crate::{dodging, enemy_domains, gear, item_use, shopping};

/// Turns to wait for a hazard across the way to pass.
const PATIENCE: u64 = 40;

/// How much is done on a floor before leaving it.
#[derive(Clone, Copy, PartialEq)]
pub enum Errands {
    /// Only what opens the way on.
    Fewest,
    /// Also gear and landmarks, until the way on is found.
    OnTheWay,
    /// Everything, because every enemy is points.
    All,
}

/// The way being walked, which is kept until its reason is gone.
#[derive(Default)]
pub struct Route {
    /// Backwards: the goal is first.
    tiles: Vec<Pos>,
    /// The things known and the enemies in sight when it was planned.
    news: (usize, usize),
    goal: Goal,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Goal {
    #[default]
    Place,
    Frontier,
    /// A tile that only needs to be seen.
    Look,
}

impl Route {
    fn holds(&self, now: &Situation) -> bool {
        let (Some(&goal), Some(&next), map) =
            (self.tiles.first(), self.tiles.last(), &now.seen.map)
        else {
            return false;
        };
        let wanted = match self.goal {
            Goal::Place => true,
            Goal::Frontier => goal.neighbours().take(4).any(|it| map.terrain(it).is_none()),
            Goal::Look => !map.is_visible(goal),
        };
        let plain =
            map.terrain(next).is_some_and(|it| it.walkable && it.leads == 0 && it.danger == 0);
        wanted
            && plain
            && !Tells::warn_of(map, next)
            && now.me.pos.steps_to(next) == 1
            && self.news == news(now)
    }
}

/// The tiles from a goal back to the player, with both.
type Way = Vec<Pos>;

fn news(now: &Situation) -> (usize, usize) {
    (now.seen.things.len(), now.seen.enemies().count())
}

pub fn explore(now: &Situation, memory: &mut Memory, errands: Errands) -> Option<Command> {
    if is_worth_searching(now, errands) {
        memory.route.tiles.clear();
        return Some(Tells::search());
    }
    if !memory.route.holds(now) || memory.route.news.1 > 0 {
        memory.known_map.survey(now);
        let exit = memory
            .known_map
            .exit
            .filter(|&it| !now.seen.map.terrain(it).is_some_and(|it| it.sealed));
        let found = choose_goal(now, memory, errands, exit);
        if exit == Some(now.me.pos) && found.as_ref().is_none_or(|it| it.0[0] == now.me.pos) {
            return (!now.player.cannot_move).then(Command::stairs);
        }
        let ((mut way, goal), route) = (found?, &mut memory.route);
        way.pop();
        (route.tiles, route.goal, route.news) = (way, goal, news(now));
    }
    let next = *memory.route.tiles.last()?;
    if now.has_enemy_at(next) {
        return now.strike(next);
    }
    let wary = errands != Errands::Fewest && memory.idle < PATIENCE;
    let into_domain = enemy_domains::covers(now, next) && !enemy_domains::covers(now, now.me.pos);
    if (wary && into_domain) || dodging::is_rash(now, memory, next) {
        return None;
    }
    now.step(next).inspect(|_| _ = memory.route.tiles.pop())
}

/// One turn settles a tell. Whoever is in a hurry spends it only on what might be in the way.
fn is_worth_searching(now: &Situation, errands: Errands) -> bool {
    let mut tells = now.seen.map.list::<Tells>().iter();
    tells.any(|tell| tell.in_reach && (tell.trap || errands != Errands::Fewest))
        && now.seen.enemies().all(|enemy| enemy.lurks)
}

fn choose_goal(
    now: &Situation,
    memory: &Memory,
    errands: Errands,
    exit: Option<Pos>,
) -> Option<(Way, Goal)> {
    let leave = || match exit? {
        exit if exit == now.me.pos => Some(vec![exit]),
        exit => seek(now, memory, &[exit], false),
    };
    let mut places = errand_places(now, memory, errands);
    let hurried = errands != Errands::All || now.seen.floor == now.seen.floors;
    let urgent = match shopping::urgent_shop(now, memory).filter(|_| errands != Errands::Fewest) {
        Some(shop) => seek(now, memory, &[shop], false),
        None if hurried => leave(),
        None => None,
    };
    if let Some(way) = urgent {
        return Some((way, Goal::Place));
    }
    let certain = places.len();
    if !memory.is_walking_away() && (errands == Errands::All || now.is_sealed()) {
        places.extend(&memory.sightings);
    }
    if let Some(way) = seek(now, memory, &places, true) {
        let goal = match places.iter().position(|&place| place == way[0]) {
            Some(index) if index < certain => Goal::Place,
            Some(_) => Goal::Look,
            None => Goal::Frontier,
        };
        return Some((way, goal));
    }
    // The boss comes last, since there is no way back from it.
    let duel = || seek(now, memory, &[now.seen.get::<lands::ArenaDoor>()?.0], false);
    leave()
        .or_else(duel)
        .map(|it| (it, Goal::Place))
        .or_else(|| Some((patrol(now, memory)?, Goal::Look)))
}

fn errand_places(now: &Situation, memory: &Memory, errands: Errands) -> Vec<Pos> {
    let thorough = errands != Errands::Fewest;
    let wanted = |thing: &&ThingView| {
        let item = thing.item.as_ref().filter(|_| thing.portable);
        // What goes in no slot may be a key.
        item.is_some_and(|it| it.slot.is_none() || (thorough && gear::is_worth_a_walk(now, it)))
    };
    let extra = |it: &ThingView| item_use::is_a_meal(now, it) || it.portable && it.item.is_none();
    let loot = now
        .seen
        .things
        .iter()
        .filter(|it| wanted(it) || thorough && extra(it) && it.pos != now.me.pos)
        .map(|thing| thing.pos);
    let worth_a_visit = |&pos: &Pos| match memory.shops.is_shop(now, pos) {
        true => memory.shops.is_worth_a_walk(now),
        false => !memory.known_map.is_trodden(pos) || memory.gamble.awaits_a_stake(now, pos),
    };
    let landmarks = memory.known_map.landmarks.iter().copied().filter(|_| thorough);
    let doors =
        now.seen.map.list::<Tells>().iter().filter(|tell| !tell.trap && errands == Errands::All);
    // One that was stood on and is still there could not be searched in peace.
    let doors = doors.map(|tell| tell.pos).filter(|&pos| !memory.known_map.is_trodden(pos));
    loot.chain(landmarks.filter(worth_a_visit)).chain(doors).collect()
}

/// The way to the nearest of some places, or of the frontier. It goes round enemies if it can, and
/// round where they were last seen: or one at the edge of sight would turn it back at every
/// other step.
fn seek(now: &Situation, memory: &Memory, places: &[Pos], frontier: bool) -> Option<Way> {
    let (known_map, sightings) = (&memory.known_map, &memory.sightings);
    let held = |pos| now.has_enemy_at(pos) || sightings.contains(&pos);
    let search = |round: bool| {
        let search = known_map.search([now.me.pos], |pos, _| {
            if places.contains(&pos) || (frontier && known_map.is_frontier(pos)) {
                Visit::Stop
            } else if known_map.is_plain(pos) && !(round && held(pos)) {
                Visit::Cross
            } else {
                Visit::EndHere
            }
        });
        Some(search.way_back(search.stopped_at()?).collect())
    };
    let hindered = !sightings.is_empty() || now.seen.enemies().next().is_some();
    search(true).or_else(|| hindered.then(|| search(false)).flatten())
}

/// Whoever was not met has moved, so the bot goes to an enemy in sight, or else looks where it has
/// not looked for longest.
fn patrol(now: &Situation, memory: &Memory) -> Option<Way> {
    let awake = now.seen.enemies().filter(|it| !crate::siege::is_dormant(it));
    let enemies: Vec<Pos> = awake.map(|enemy| enemy.pos).collect();
    if let Some(way) = seek(now, memory, &enemies, false).filter(|_| !memory.is_walking_away()) {
        return Some(way);
    }
    let (known_map, mut stalest) = (&memory.known_map, None);
    let search = known_map.search([now.me.pos], |pos, _| {
        if !known_map.is_plain(pos) {
            return Visit::EndHere;
        }
        if stalest.is_none_or(|best| known_map.glimpsed(pos) < known_map.glimpsed(best)) {
            stalest = Some(pos);
        }
        Visit::Cross
    });
    Some(search.way_back(stalest?).collect())
}
