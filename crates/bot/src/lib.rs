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
mod spending;
mod techniques;

pub use birth::character;
use memory::Memory;
use rules::{Command, Observation};
pub use runner::{Ending, Run, STALL_LIMIT, play};
use situation::Situation;

/// A player for one run. The same observations always give the same commands.
#[derive(Default)]
pub struct Bot {
    memory: Memory,
}

impl Bot {
    /// The next command. Call it once for each command of the run, since it remembers what it saw.
    pub fn decide(&mut self, seen: &Observation) -> Command {
        let (now, memory) = (&Situation::new(seen), &mut self.memory);
        memory.update(now);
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
