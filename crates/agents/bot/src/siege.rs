//! Fighting a boss that is a building: first whoever shields it, and then the boss itself.

use rules::{Command, Pos, UnitView, Visit};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::{dodging, recovery, upkeep};

/// How far from an untouchable enemy those who shield it are looked for.
const SEARCH: i32 = 8;
/// How far from the boss it is safe to rest.
const REFUGE: i32 = 11;
/// The percentage of health under which a siege is broken off.
const SPENT: i32 = 35;

/// Where an untouchable enemy, and those who shield it, were last seen.
#[derive(Default)]
pub struct Siege {
    centre: Option<Pos>,
    shields: Vec<Pos>,
    /// The boss that the player is keeping away from, to heal.
    fled: Option<Pos>,
}

impl Siege {
    pub fn is_known(&self) -> bool {
        self.centre.is_some()
    }

    pub fn note(&mut self, now: &Situation) {
        let unseen = |pos: &Pos| !now.seen.map.is_visible(*pos);
        let boss = now
            .seen
            .enemies()
            .filter(|it| !is_dormant(it))
            .find(|it| it.qualities.has(&named_curses::UNTOUCHABLE) || !it.covers.is_empty());
        self.centre = match boss {
            Some(boss) => boss.qualities.has(&named_curses::UNTOUCHABLE).then_some(boss.pos),
            None => self.centre.filter(unseen),
        };
        if now.heals() && now.health_below(SPENT) {
            self.fled = self.fled.or(boss.map(|it| it.pos));
        }
        self.shields.retain(unseen);
        self.shields.extend(
            now.seen.enemies().filter(|it| it.qualities.has(&named_curses::VEILS)).map(|it| it.pos),
        );
    }
}

/// Whether it neither acts nor can be hurt until something else has been done.
pub fn is_dormant(enemy: &UnitView) -> bool {
    enemy.lurks && enemy.covers.is_empty() && enemy.qualities.has(&named_curses::UNTOUCHABLE)
}

fn is_vital(enemy: &UnitView) -> bool {
    enemy.qualities.has(&named_curses::VEILS) || !enemy.covers.is_empty()
}

/// Whether the fight is with something that will not come to the player, however long they wait.
pub fn is_laid(now: &Situation) -> bool {
    now.seen.enemies().any(is_vital)
}

/// The tiles that no way should cross in a siege: those of enemies that will not make room, and
/// those in reach of one that cannot be struck back.
pub fn walls(now: &Situation, careful: bool) -> Vec<Pos> {
    let mut walls = Vec::new();
    let laid = is_laid(now);
    for enemy in now.seen.enemies().filter(|it| laid && (it.qualities.roots || is_vital(it))) {
        walls.extend(enemy.tiles());
        if enemy.qualities.has(&named_curses::UNTOUCHABLE) && careful {
            walls.extend(enemy.tiles().iter().flat_map(|tile| tile.neighbours()));
        }
    }
    walls
}

/// Where a siege goes on: at those who shield the boss, or else at any enemy worth fighting.
pub fn goals(now: &Situation, memory: &Memory) -> Vec<Pos> {
    match memory.siege.shields.is_empty() {
        true => targets(now).flat_map(UnitView::tiles).copied().collect(),
        false => memory.siege.shields.clone(),
    }
}

/// The enemies worth fighting now. In a siege, a lesser one that is fixed counts only when at hand.
pub fn targets<'a>(now: &Situation<'a>) -> impl Iterator<Item = &'a UnitView> + use<'a> {
    let (laid, here) = (is_laid(now), now.me.pos);
    let aside = move |it: &UnitView| {
        laid && !is_vital(it) && it.qualities.roots && it.pos.steps_to(here) > 1
    };
    now.seen.enemies().filter(move |it| !it.qualities.has(&named_curses::UNTOUCHABLE) && !aside(it))
}

/// With an untouchable enemy known and nobody to fight, a step toward a shield that was seen, or
/// else toward the ground around it that has gone unseen for longest.
pub fn search(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let centre = memory.siege.centre.filter(|_| !memory.is_walking_away())?;
    memory.known_map.survey(now);
    let walls = walls(now, !memory.is_out_of_patience());
    let (known_map, mut stalest) = (&memory.known_map, None);
    let search = known_map.search([now.me.pos], |pos, _| {
        if memory.siege.shields.contains(&pos) {
            return Visit::Stop;
        }
        if !known_map.is_plain(pos) || now.has_enemy_at(pos) || walls.contains(&pos) {
            return Visit::EndHere;
        }
        let age = if known_map.is_frontier(pos) { 0 } else { known_map.glimpsed(pos) };
        if pos.within(SEARCH, centre) && stalest.is_none_or(|(best, _)| age < best) {
            stalest = Some((age, pos));
        }
        Visit::Cross
    });
    let step = search.first_step(search.stopped_at().or(stalest.map(|it| it.1))?)?;
    step_warily(now, memory, step)
}

/// Leaves a boss that cannot follow, and heals out of its reach.
pub fn break_off(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let chased = now.seen.enemies().any(|it| it.aware && !it.qualities.roots && !is_vital(it));
    let boss = memory.siege.fled.filter(|_| !chased && !memory.known_map.reckless)?;
    if !boss.within(REFUGE, now.me.pos) {
        let rest = upkeep::stand_down(now).or_else(|| recovery::recover(now, memory));
        memory.siege.fled = rest.as_ref().and(Some(boss));
        return rest;
    }
    memory.known_map.survey(now);
    let known_map = &memory.known_map;
    let search = known_map.search([now.me.pos], |pos, _| match pos {
        _ if !known_map.is_plain(pos) || now.has_enemy_at(pos) => Visit::EndHere,
        _ if boss.within(REFUGE, pos) => Visit::Cross,
        _ => Visit::Stop,
    });
    let step = search.first_step(search.stopped_at()?)?;
    step_warily(now, memory, step)
}

fn step_warily(now: &Situation, memory: &Memory, step: Pos) -> Option<Command> {
    if dodging::is_rash(now, memory, step) { Some(Command::wait()) } else { now.step(step) }
}
