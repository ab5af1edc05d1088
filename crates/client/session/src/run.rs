//! The run, and its log.

use std::collections::VecDeque;

use bevy::prelude::*;
use rules::{
    AbilityView, Command, Direction, Game, ItemView, Observation, Outcome, Quote, Report, Rules,
    Tone, UnitView, label,
};

use crate::Recap;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Played>().add_message::<Arrived>();
}

/// The run in progress, the one that just ended, or the one being watched. Absent before the first.
#[derive(Resource)]
pub struct Run {
    /// None while a recording is watched.
    pub(crate) game: Option<Game>,
    /// What the player knows now.
    pub seen: Observation,
    /// The message log, oldest first.
    pub log: VecDeque<rules::Message>,
    /// The last turns.
    pub recap: Recap,
    /// The way that the player last stepped or aimed.
    pub heading: Direction,
    /// Whether it is unranked for a reason that the rules know nothing of.
    forfeited: bool,
}

/// The game accepted a command.
#[derive(Message, Clone, Debug)]
pub struct Played(pub Report);

/// The player is on another floor or in another run, so nothing drawn before still holds.
#[derive(Message, Clone, Copy, Debug)]
pub struct Arrived;

impl Run {
    /// The most messages that the log keeps.
    pub const LOG_LIMIT: usize = 2000;

    /// Why nothing can be done while a recording is watched.
    pub fn only_watching() -> &'static str {
        label!("run-only-watching")
    }

    /// A run that begins with this game's opening messages.
    pub fn new(game: Game) -> Self {
        let seen = game.observe();
        let log = game.opening().messages.iter().cloned().collect();
        Self { game: Some(game), log, ..Self::recorded(seen) }
    }

    /// A run that takes no commands, and shows what it is given.
    pub fn recorded(seen: Observation) -> Self {
        let heading = Direction::East;
        Self { game: None, seen, log: default(), recap: default(), heading, forfeited: false }
    }

    /// Makes it unranked from now on.
    pub fn forfeit_rank(&mut self) {
        (self.forfeited, self.seen.unranked) = (true, true);
    }

    /// Takes in what the player sees now, and gives what they saw before.
    pub(crate) fn see(&mut self, mut seen: Observation) -> Observation {
        seen.unranked |= self.forfeited;
        std::mem::replace(&mut self.seen, seen)
    }

    /// Whether this is a recording that is being watched.
    pub fn is_recorded(&self) -> bool {
        self.game.is_none()
    }

    /// The game, or why there is none to ask.
    pub fn game(&self) -> Result<&Game, String> {
        self.game.as_ref().ok_or_else(|| Self::only_watching().into())
    }

    /// The rules that it is played by, which lag behind the lobby's if it cannot take those on.
    pub fn rules(&self) -> Option<&Rules> {
        self.game.as_ref().map(Game::rules)
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.seen.outcome != Outcome::Playing
    }

    /// The player's ability or equipped tool with this id.
    pub fn ability(&self, id: &str) -> Option<&AbilityView> {
        let player = &self.seen.player;
        player.abilities.iter().chain(&player.tool).find(|ability| ability.id == id)
    }

    /// The carried item with this id.
    pub fn item(&self, id: &str) -> Option<&ItemView> {
        self.seen.player.items.iter().find(|item| item.id == id)
    }

    /// What a command would do, or why it would be refused.
    pub fn quote(&self, command: &Command) -> Result<Quote, String> {
        self.game()?.check(command).map_err(|refusal| refusal.to_string())
    }

    /// Logs a warning, unless it is the last line already.
    pub fn warn(&mut self, text: impl Into<String>) {
        let warning = rules::Message::plain(self.seen.turn, Tone::Warning, text);
        if self.log.back().is_none_or(|last| last.to_string() != warning.to_string()) {
            self.record([warning]);
        }
    }

    /// Adds messages to the log.
    pub fn record(&mut self, messages: impl IntoIterator<Item = rules::Message>) {
        self.log.extend(messages);
        self.log.drain(..self.log.len().saturating_sub(Self::LOG_LIMIT));
    }
}

/// Whether a third of a unit's health, or less, is left.
pub fn is_low(unit: &UnitView) -> bool {
    unit.hp <= unit.max_hp / 3
}
