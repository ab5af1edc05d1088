//! A bot that plays the `classic` ruleset from the [`Observation`] alone, as a person would.
//!
//! It knows what the manual tells a player, and never looks ahead. [`Bot::decide`] asks each of
//! its concerns in turn, the most urgent first, and plays the first answer.

mod arming;
mod birth;
mod evading;
mod exploring;
mod fighting;
mod memory;
mod recovery;
mod runner;
mod situation;
mod skill;
mod spending;
mod techniques;

pub use birth::character;
use memory::Memory;
use rules::{Command, Observation};
pub use runner::{Ending, Run, STALL_LIMIT, play};
use situation::Situation;
pub use skill::Skill;

/// A player for one run. The same observations always give the same commands.
pub struct Bot {
    skill: Skill,
    memory: Memory,
}

impl Bot {
    /// A bot that has seen nothing yet.
    pub fn new(skill: Skill) -> Self {
        Self { skill, memory: Memory::default() }
    }

    /// The next command. Call it once for each command of the run, since it remembers what it saw.
    pub fn decide(&mut self, seen: &Observation) -> Command {
        let (now, memory) = (&Situation::new(seen), &mut self.memory);
        memory.update(now);
        if self.skill == Skill::Naive {
            let prey = now.enemies_beside(now.me.pos).next();
            return (prey.and_then(|it| now.paths.first_step(it.pos)).map(Command::step))
                .or_else(|| exploring::explore(now, memory))
                .unwrap_or_else(Command::wait);
        }
        spending::advance(now)
            .or_else(|| spending::shop(now))
            .or_else(|| arming::dress(now))
            .or_else(|| evading::evade(now))
            .or_else(|| recovery::first_aid(now))
            .or_else(|| fighting::fight(now, memory))
            .or_else(|| techniques::dismiss(now))
            .or_else(|| recovery::recover(now))
            .or_else(|| exploring::explore(now, memory))
            .unwrap_or_else(Command::wait)
    }
}
