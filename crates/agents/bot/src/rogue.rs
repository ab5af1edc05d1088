//! The bot of the dungeon. It knows Rogue's monsters and items by name, as a practised player does.

mod escapes;
mod fighting;
mod kit;
mod walking;

use std::collections::BTreeSet;

use rules::{Command, Foresight, ItemView, Observation, UnitView};
use rules::{Direction, Pos};

use crate::Skill;

/// The turns for which it keeps moving after something unseen has hurt it.
const HUNTED: u64 = 12;

/// What it remembers from one command to the next.
#[derive(Clone, Default)]
pub(crate) struct Adventurer {
    walker: walking::Walker,
    /// The unknown items that it has used without learning what they are.
    tried: BTreeSet<String>,
    /// Its health before the last command.
    health: i32,
    /// The turn until which it keeps moving, since something unseen has hurt it.
    hunted_until: u64,
    /// The turns for which it has waited for an enemy to come.
    waited: u32,
    /// How far off that enemy was.
    gap: i32,
    /// Where it stood before the last command, and the step that it then tried.
    last: Option<(Pos, Command)>,
    /// The tile from which it came to the one that it stands on.
    behind: Option<Pos>,
}

/// One observation, and what the rules say of a command.
#[derive(Clone, Copy)]
struct Now<'a> {
    seen: &'a Observation,
    me: &'a UnitView,
    foresight: Foresight<'a>,
}

impl<'a> Now<'a> {
    /// The command, unless it would be refused.
    fn allows(self, command: Command) -> Option<Command> {
        self.foresight.check(&command).is_ok().then_some(command)
    }

    fn with(self, verb: &str, item: &ItemView) -> Option<Command> {
        self.allows(Command::new(&format!("{verb} {}", item.id)))
    }

    fn items(self) -> impl Iterator<Item = &'a ItemView> + Clone {
        self.seen.player.items.iter()
    }

    /// Uses the first of these kinds that is carried and can be used.
    fn use_any(self, verb: &str, kinds: &[&str]) -> Option<Command> {
        let carried = |wanted: &&str| self.items().find(|it| kind(it) == *wanted);
        kinds.iter().filter_map(carried).find_map(|item| self.with(verb, item))
    }

    fn has_status(self, id: &str) -> bool {
        self.me.statuses.iter().any(|it| it.id == id)
    }

    fn health_below(self, percent: i32) -> bool {
        self.me.hp * 100 < self.me.max_hp * percent
    }

    /// The turns of food in the stomach and the pack.
    fn food(self) -> i32 {
        let packed = self.items().map(|it| hunger::Nutrition::of(it) * it.count as i32);
        self.stomach() + packed.sum::<i32>()
    }

    fn stomach(self) -> i32 {
        let hunger = self.seen.player.get::<hunger::HungerView>();
        hunger.map_or(i32::MAX / 2, |it| it.food)
    }

    fn has_amulet(self) -> bool {
        self.seen.get::<amulet::QuestView>().is_some_and(|it| it.has_amulet)
    }
}

/// The id of an item's kind, or of its disguise.
fn kind(item: &ItemView) -> &str {
    item.id.split(':').next().unwrap_or_default()
}

impl Adventurer {
    /// Whether this is a game that it plays.
    pub fn plays(seen: &Observation) -> bool {
        seen.get::<amulet::QuestView>().is_some()
    }

    /// Any bot but the expert only strikes, eats and explores.
    pub fn decide(&mut self, skill: Skill, seen: &Observation, foresight: Foresight) -> Command {
        let now = Now { seen, me: &seen.player.unit, foresight };
        let was_hurt = std::mem::replace(&mut self.health, now.me.hp) > now.me.hp;
        if was_hurt && fighting::adjacent(now).next().is_none() {
            self.hunted_until = seen.turn + HUNTED;
        }
        self.behind =
            self.last.as_ref().map(|it| it.0).filter(|&it| it != now.me.pos).or(self.behind);
        if let Some(option) = seen.prompt.as_ref().and_then(|it| it.options.last()) {
            return option.command.clone();
        }
        let command = match skill {
            _ if now.me.qualities.stuns => None,
            Skill::Expert | Skill::Dawdler => self.think(now),
            Skill::Naive | Skill::Masher => {
                fighting::charge(now).or_else(|| kit::eat(now)).or_else(|| self.walker.go_on(now))
            }
        };
        let command = command.and_then(|it| now.allows(it)).unwrap_or_else(Command::wait);
        self.last = Some((now.me.pos, command.clone()));
        command
    }

    /// Strikes again where a step met something unseen, or else turns on what may be following.
    fn grope(&mut self, now: Now) -> Option<Command> {
        let (from, tried) = self.last.clone()?;
        let is_step = Direction::ALL.map(Command::step).contains(&tried);
        if from == now.me.pos && is_step {
            return Some(tried);
        }
        let was_just_hurt = self.hunted_until == now.seen.turn + HUNTED;
        Direction::towards(now.me.pos, self.behind.filter(|_| was_just_hurt)?).map(Command::step)
    }

    fn think(&mut self, now: Now) -> Option<Command> {
        if let Some(command) = self.fight(now) {
            return Some(command);
        }
        if now.seen.turn < self.hunted_until {
            let remedy = || now.health_below(35).then(|| escapes::remedy(now)).flatten();
            let flight = || walking::flee(now).filter(|_| !now.has_status("blind"));
            return remedy()
                .or_else(flight)
                .or_else(|| self.grope(now))
                .or_else(|| self.walker.go_on(now));
        }
        (kit::eat(now).or_else(|| kit::tidy(now)))
            .or_else(|| rest(now))
            .or_else(|| self.experiment(now))
            .or_else(|| fighting::hunt(now))
            .or_else(|| self.walker.go_on(now))
    }
}

fn rest(now: Now) -> Option<Command> {
    let enough = match now.food() {
        _ if now.has_amulet() => 95,
        ..150 => 0,
        150..700 => 55,
        _ => 85,
    };
    let is_dazed = now.has_status("confused");
    (now.health_below(enough) || is_dazed).then(|| Command::new("search"))
}
