//! A bot that plays while it is watched. Its game is its own, and nothing of it is stored.

use bevy::prelude::*;
use bot::{BotDriver, Skill};
use rules::{Game, Rules};
use session::Run;
use storage::Start;

/// The most commands in one drawn frame, so that the window still answers at any speed.
pub(super) const MOST_AT_ONCE: usize = 25;

/// A bot and its game.
pub(super) struct LiveBot {
    pub skill: Skill,
    pub start: Start,
    pub game: Game,
    pub driver: BotDriver,
    /// It has died, won or come to a stop.
    pub finished: bool,
    /// It is hurried along until it has left this floor.
    pub leaving: Option<u32>,
}

impl LiveBot {
    /// Gives the run to draw too.
    pub fn begin(skill: Skill, start: Start, rules: &Rules) -> Result<(Self, Run), String> {
        let game = start.begin(rules).map_err(|why| why.to_string())?;
        let mut run = Run::recorded(game.observe());
        run.record(game.opening().messages.iter().cloned());
        let live_bot = Self {
            skill,
            start,
            driver: BotDriver::new(skill, &game),
            game,
            finished: false,
            leaving: None,
        };
        Ok((live_bot, run))
    }
}
