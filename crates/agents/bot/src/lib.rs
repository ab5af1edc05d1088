//! Bots that play from the [`Observation`] and the rules' own [`Foresight`], as a person would.
//!
//! In the tower they know no id of any clan, ability, item or creature. The expert tries each out in a
//! [`Rehearsal`](rules::Rehearsal), so it can play a pack's too.

mod character;
mod dawdler;
mod dodging;
mod drafting;
mod enemy_domains;
mod expert;
mod exploring;
mod fight;
mod food;
mod gear;
mod item_use;
mod known_map;
mod masher;
mod memory;
mod naive;
mod pachinko;
mod recovery;
mod rings;
mod rogue;
mod route;
mod runner;
mod scenes;
mod shopping;
mod siege;
mod situation;
mod skill;
mod stall_detector;
mod trading;
mod upgrades;
mod upkeep;
mod worth;

pub use character::character;
pub use drafting::first_style;
use memory::Memory;
use rogue::Adventurer;
use rules::{Command, Foresight, Observation};
pub use runner::{BotDriver, Ending, Run, play};
use situation::Situation;
pub use skill::Skill;
pub use stall_detector::STALL_LIMIT;

/// A player for one run. The same observations always give the same commands.
pub struct Bot {
    skill: Skill,
    memory: Memory,
    adventurer: Adventurer,
}

impl Bot {
    /// A bot that has seen nothing yet.
    pub fn new(skill: Skill) -> Self {
        Self { skill, memory: Memory::default(), adventurer: Adventurer::default() }
    }

    /// Has the expert keep to the style with this id, whatever it is offered.
    pub fn lean_to(&mut self, style: &str) {
        self.memory.style = Some(style.into());
    }

    /// The next command. Call it once for each command of the run, since it remembers what it saw.
    pub fn decide(&mut self, seen: &Observation, foresight: Foresight) -> Command {
        if Adventurer::plays(seen) {
            return self.adventurer.decide(self.skill, seen, foresight);
        }
        let (now, memory) = (&Situation::new(seen), &mut self.memory);
        memory.update(now);
        if let Some(command) = memory.opening.take() {
            return command;
        }
        let way_down = rules::DescentView::way_in(seen).filter(|_| memory.descends);
        if let Some(command) = way_down
            .filter(|_| seen.prompt.is_none() && !now.me.qualities.roots && !now.me.qualities.stuns)
        {
            return command;
        }
        let command = match self.skill {
            _ if memory.is_dithering() => None,
            Skill::Naive => naive::decide(now, memory),
            Skill::Expert => expert::decide(now, memory, foresight),
            Skill::Masher => masher::decide(now, memory),
            Skill::Dawdler => dawdler::decide(now, memory, foresight),
        };
        command.unwrap_or_else(Command::wait)
    }
}
