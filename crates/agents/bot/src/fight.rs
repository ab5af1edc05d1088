//! Fighting: every choice is played out in the model, and the one that loses least is made.

mod evaluation;
mod orders;
mod positioning;
mod techniques;

use orders::{Act, Choice, Means};
use rules::{Command, Search, UnitView, Visit};

use crate::memory::Memory;
use crate::model::{Foe, MOST_FOES};
use crate::situation::{Situation, tiles_of};
use crate::{dodging, siege};

/// Turns to wait for enemies that come no closer.
const PATIENCE: u32 = 4;
/// An enemy that is more steps away than this is no part of the fight yet.
const FARTHEST: i32 = 14;

/// What is settled for this turn, and how the fight has been going.
#[derive(Default)]
pub struct Resolve {
    /// A choice may need free commands first, and is kept while they are given.
    choice: Option<Choice>,
    /// What turned out to be refused once it was prepared.
    barred: Vec<Means>,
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
        }
        self.choice = None;
        self.barred.clear();
    }

    fn note(&mut self, foes: &[Foe]) {
        if std::mem::replace(&mut self.counted, true) {
            return;
        }
        let awake = || foes.iter().filter(|foe| !foe.asleep);
        let steps = awake().map(|foe| foe.away).min().unwrap_or(0);
        let health = awake().map(|foe| foe.hp).sum();
        // Once patience has run out, only a blow restores it: the bot's own steps close the gap too.
        let nearer = steps < self.closest.0 && self.waited < PATIENCE;
        let moving = steps == 0 || health != self.closest.1 || nearer;
        self.waited = if moving { 0 } else { (self.waited + 1).min(PATIENCE * 2) };
        if moving {
            self.closest = (steps, health);
        }
    }
}

pub fn fight(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let pressing =
        |it: &UnitView| it.aware || tiles_of(it).any(|tile| tile.steps_to(now.me.pos) <= 2);
    if !siege::targets(now).any(pressing) || memory.is_walking_away() {
        return None;
    }
    loop {
        let choice = match memory.resolve.choice {
            Some(choice) => choice,
            None => choose(now, memory)?,
        };
        // What is free changes the fight, so the choice is made again after it.
        let free = matches!(choice.act, Act::Release(_) | Act::VowOrder(_) | Act::Fuse(_));
        memory.resolve.choice = Some(choice).filter(|_| !free);
        match (choice.next_command(now), choice.act) {
            (Some(command), _) => return Some(command),
            (None, Act::Use { means, .. }) => memory.resolve.barred.push(means),
            (None, _) => return Some(Command::wait()),
        }
        memory.resolve.choice = None;
    }
}

fn choose(now: &Situation, memory: &mut Memory) -> Option<Choice> {
    memory.known_map.survey(now);
    let (foes, search) = muster(now, memory);
    let nearest = foes.iter().find(|foe| !foe.asleep).or(foes.first())?;
    let way = search.first_step(nearest.pos);
    let way = way.filter(|&step| !dodging::is_rash(now, memory, step));
    memory.resolve.note(&foes);
    let stubborn =
        memory.resolve.waited >= PATIENCE || memory.is_out_of_patience() || siege::is_laid(now);
    Some(evaluation::best_choice(now, memory, &foes, way, stubborn))
}

/// The enemies that can be walked to, nearest first, and the ways to them.
fn muster(now: &Situation, memory: &Memory) -> (Vec<Foe>, Search) {
    let (known_map, mut foes) = (&memory.known_map, Vec::new());
    let targets: Vec<&UnitView> = siege::targets(now).collect();
    let wanted = targets.len().min(MOST_FOES);
    let (walls, mut met) = (siege::walls(now, !memory.is_out_of_patience()), Vec::new());
    let search = known_map.search([now.me.pos], |pos, steps| {
        // A large enemy is met once, at its nearest tile.
        let found = targets.iter().find(|it| tiles_of(it).any(|tile| tile == pos));
        if let Some(enemy) = found.filter(|it| !met.contains(&it.id)) {
            met.push(enemy.id);
            foes.push(Foe::new(now, enemy, pos, steps));
        }
        match pos {
            _ if foes.len() == wanted || steps > FARTHEST => Visit::Stop,
            _ if walls.contains(&pos) => Visit::EndHere,
            _ if known_map.is_passable(pos) => Visit::Cross,
            _ => Visit::EndHere,
        }
    });
    (foes, search)
}
