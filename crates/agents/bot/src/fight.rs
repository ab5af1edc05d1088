//! Fighting: plans are rehearsed by the real rules, and the one that loses least is followed.

mod attack;
mod choices;
mod foe;
mod habit;
mod loss;
mod plan;
mod positioning;
mod search;
mod sparring;

use std::collections::VecDeque;

use foe::Foe;
use plan::Step;
use rules::{Command, Foresight, Rehearsal, Search, UnitView, Visit};
pub use sparring::{Partners, spar};

use crate::memory::Memory;
use crate::situation::{Situation, tiles_of};
use crate::{dodging, siege};

/// Turns to wait for enemies that come no closer.
const PATIENCE: u32 = 4;
/// An enemy that is more steps away than this is no part of the fight yet.
const FARTHEST: i32 = 14;
/// The most enemies that are reckoned with, nearest first.
const MOST_FOES: usize = 8;

/// What is settled, and how the fight has been going.
#[derive(Default)]
pub struct Resolve {
    /// Kept from one fight to the next, since making one is dear.
    rehearsal: Option<Rehearsal>,
    /// The rest of the plan, which holds for as long as things go as they were rehearsed.
    steps: VecDeque<Step>,
    /// The id of the technique that it last settled on; none for strikes.
    favourite: Option<String>,
    /// The fewest steps to any enemy, and the enemies' health, when either last fell.
    closest: (i64, i64),
    /// Turns since then.
    waited: u32,
    counted: bool,
}

impl Resolve {
    pub fn begin_turn(&mut self) {
        if !std::mem::take(&mut self.counted) {
            self.waited = self.waited.saturating_sub(1);
            self.steps.clear();
        }
    }

    fn note(&mut self, foes: &[Foe]) {
        if std::mem::replace(&mut self.counted, true) {
            return;
        }
        let awake = || foes.iter().filter(|foe| !foe.asleep);
        let steps = awake().map(|foe| foe.away).min().unwrap_or(0);
        let health = awake().map(|foe| i64::from(foe.unit.hp)).sum();
        // Once patience has run out, only a blow restores it: the bot's own steps close the gap too.
        let nearer = steps < self.closest.0 && self.waited < PATIENCE;
        let moving = steps == 0 || health != self.closest.1 || nearer;
        self.waited = if moving { 0 } else { (self.waited + 1).min(PATIENCE * 2) };
        if moving {
            self.closest = (steps, health);
        }
    }

    fn next_step(&mut self, now: &Situation, foresight: Foresight) -> Option<Command> {
        let step = self.steps.pop_front()?;
        let holds =
            step.before == plan::Moment::seen(now) && foresight.check(&step.command).is_ok();
        holds.then_some(step.command)
    }
}

pub fn fight(now: &Situation, memory: &mut Memory, foresight: Foresight) -> Option<Command> {
    let pressing =
        |it: &UnitView| it.aware || tiles_of(it).any(|tile| tile.steps_to(now.me.pos) <= 2);
    if !siege::targets(now).any(pressing) || memory.is_walking_away() {
        return None;
    }
    memory.known_map.survey(now);
    let (foes, search) = muster(now, memory);
    let nearest = foes.iter().find(|foe| !foe.asleep).or(foes.first())?;
    memory.resolve.note(&foes);
    let stubborn =
        memory.resolve.waited >= PATIENCE || memory.is_out_of_patience() || siege::is_laid(now);
    if let Some(command) = memory.resolve.next_step(now, foresight) {
        return Some(command);
    }
    let way = search.first_step(nearest.pos);
    let way = way.filter(|&step| !dodging::is_rash(now, memory, step) && !now.has_enemy_at(step));
    let mut rehearsal = foresight.rehearse(memory.resolve.rehearsal.take());
    let fight = Fight { now, memory, foes: &foes, way, stubborn };
    let (steps, favourite) = choices::best_plan(&fight, &mut rehearsal);
    let resolve = &mut memory.resolve;
    (resolve.rehearsal, resolve.favourite, resolve.steps) = (Some(rehearsal), favourite, steps);
    let first = resolve.steps.pop_front().map(|it| it.command);
    Some(first.filter(|it| foresight.check(it).is_ok()).unwrap_or_else(Command::wait))
}

/// What stays the same however this turn is played.
struct Fight<'a> {
    now: &'a Situation<'a>,
    memory: &'a Memory,
    /// Nearest first.
    foes: &'a [Foe<'a>],
    /// The first step toward the nearest.
    way: Option<rules::Pos>,
    /// Whether they have shown that they will not come closer.
    stubborn: bool,
}

/// The enemies that can be walked to, nearest first, and the ways to them.
fn muster<'a>(now: &Situation<'a>, memory: &Memory) -> (Vec<Foe<'a>>, Search) {
    let (known_map, mut foes) = (&memory.known_map, Vec::<Foe>::new());
    let targets: Vec<&UnitView> = siege::targets(now).collect();
    let wanted = targets.len().min(MOST_FOES);
    let walls = siege::walls(now, !memory.is_out_of_patience());
    let search = known_map.search([now.me.pos], |pos, steps| {
        // A large enemy is met once, at its nearest tile.
        let found = targets.iter().find(|it| tiles_of(it).any(|tile| tile == pos));
        if let Some(enemy) = found.filter(|it| foes.iter().all(|foe| foe.unit.id != it.id)) {
            foes.push(Foe::new(enemy, pos, steps));
        }
        match pos {
            _ if foes.len() == wanted || steps > FARTHEST => Visit::Stop,
            _ if walls.contains(&pos) => Visit::EndHere,
            _ if known_map.is_passable(pos) => Visit::Cross,
            _ => Visit::EndHere,
        }
    });
    if let Some(first) = foes.iter().all(|foe| foe.asleep).then(|| foes.first_mut()).flatten() {
        first.asleep = false;
    }
    (foes, search)
}
