//! Letting a bot play a run to its end.

use rules::{Command, Game, Observation, Outcome, Refusal};

use crate::Bot;

/// The most commands in a row that may bring neither points nor a deeper floor.
pub const STALL_LIMIT: usize = 1500;

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Ending {
    /// The bot won.
    Won,
    /// The bot died.
    Died,
    /// It reached the floor at which it was told to stop.
    Arrived,
    /// It went [`STALL_LIMIT`] commands without progress.
    Stalled,
    /// It chose a command that the game refused, and would choose it again.
    Refused(Command, Refusal),
}

/// A run that a bot played.
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// Why it stopped.
    pub ending: Ending,
    /// The commands that were accepted, in order.
    pub commands: Vec<Command>,
    /// What the bot saw last.
    pub last: Observation,
}

/// Plays with a new bot until the run ends or stalls, or comes to the floor `until`.
pub fn play(game: &mut Game, until: Option<u32>) -> Run {
    let (mut bot, mut commands) = (Bot::default(), Vec::new());
    let (mut best, mut best_at) = ((0, 0), 0);
    let mut last = game.observe();
    let ending = loop {
        let progress = (last.floor, last.player.progress.total_earned);
        if progress > best {
            (best, best_at) = (progress, commands.len());
        }
        match last.outcome {
            Outcome::Won => break Ending::Won,
            Outcome::Dead => break Ending::Died,
            _ if until == Some(last.floor) => break Ending::Arrived,
            _ if commands.len() - best_at >= STALL_LIMIT => break Ending::Stalled,
            _ => {}
        }
        let command = bot.decide(&last);
        match game.play(&command) {
            Ok(_) => commands.push(command),
            Err(refusal) => break Ending::Refused(command, refusal),
        }
        last = game.observe();
    };
    Run { ending, commands, last }
}
