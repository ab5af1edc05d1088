//! One line of the score table.

mod name_ids;

use std::fmt;

pub use name_ids::NameIds;
use rules::career::{self, Counts};
use rules::{Difficulty, Observation, Outcome, ProgressView, Text, text};
use serde::{Deserialize, Serialize};

/// How far a run came. Programs read these names in the lab's JSON: add to them, and change none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// Counts the finished runs from 1. It is 0 for the run in progress.
    pub number: i64,
    /// The given name.
    pub name: String,
    /// The clan's id.
    pub clan: String,
    /// The clan's name.
    pub clan_name: String,
    /// The ruleset's name.
    pub ruleset: String,
    /// The names of the packs that it was last played with, lowest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<String>,
    /// The seed, as digits, because not every reader of JSON keeps 64 bits.
    pub seed: String,
    /// The floor on which it ended.
    pub floor: u32,
    /// `4`, `3`, `2`, `1` or `special`.
    pub grade: String,
    /// The points earned from enemies, with any coins and what the pack fetched at victory.
    pub score: u32,
    /// Completed turns.
    pub turns: u64,
    /// How it ended.
    pub outcome: Ending,
    /// What ended it.
    pub cause: String,
    /// False after a debug command, in a scenario, with changed content, or once the unseen was shown.
    pub ranked: bool,
    /// The day on which it was last played, in UTC.
    pub date: String,
    /// Whether it began on the day of its seed.
    pub daily: bool,
    /// Its step of difficulty. It is ranked among the runs of its ruleset that have the same.
    pub difficulty: u32,
    /// How many floors it went into the Descent. Such a run is won, however it ends.
    pub depth: u32,
    /// What it brings to the profile, if it is ranked and its ruleset counts that.
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub earned: Counts,
    /// The ids by which [`Self::reword`] finds the clan's name and the cause.
    #[serde(skip_serializing_if = "NameIds::is_empty")]
    pub name_ids: NameIds,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// It has not.
    #[default]
    Playing,
    /// The player gave it up.
    Abandoned,
    /// In death.
    Dead,
    /// In victory.
    Won,
}

/// Its stable name, as in JSON.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Abandoned => "abandoned",
            Self::Dead => "dead",
            Self::Won => "won",
        })
    }
}

impl Score {
    /// The same run's score, now that it has come this far.
    #[must_use]
    pub fn advanced_to(&self, seen: &Observation) -> Self {
        let player = &seen.player;
        Self {
            number: 0,
            name: player.given_name.clone(),
            clan: player.unit.kind.clone(),
            clan_name: player.kind_name.clone().into(),
            ruleset: self.ruleset.clone(),
            packs: self.packs.clone(),
            seed: seen.seed.to_string(),
            floor: seen.floor,
            grade: ProgressView::of(player).grade.clone(),
            score: seen.score(),
            turns: seen.turn,
            outcome: match seen.outcome {
                Outcome::Playing => Ending::Playing,
                Outcome::Won => Ending::Won,
                _ if seen.depth() > 0 => Ending::Won,
                _ => Ending::Dead,
            },
            cause: seen.cause.clone().unwrap_or_default().into(),
            ranked: self.ranked && !seen.unranked,
            date: crate::today(),
            daily: self.daily,
            difficulty: seen.get::<Difficulty>().map_or(0, |it| it.0),
            depth: seen.depth(),
            earned: Counts::default(),
            name_ids: NameIds::default(),
        }
    }

    /// What it brings to the profile, if it is ranked.
    pub(crate) fn earnings(&self) -> Counts {
        match self.earned.is_empty() {
            true => {
                career::credit(&self.ruleset, &self.clan, self.floor, self.outcome == Ending::Won)
            }
            false => self.earned.clone(),
        }
    }

    /// The table in which it has its place: its ruleset, with its difficulty if that is above 0.
    pub fn table(&self) -> String {
        match self.difficulty {
            0 => self.ruleset.clone(),
            step => text!("ruleset-at", ruleset = &self.ruleset, difficulty = step).into(),
        }
    }

    /// Such as "Slain by Ronin's Katana Slash".
    pub fn how_it_ended(&self) -> Text {
        match self.outcome {
            Ending::Playing => text!("ended-playing"),
            Ending::Abandoned => text!("ended-abandoned"),
            Ending::Dead => text!("ended-dead", cause = &self.cause),
            Ending::Won => text!("ended-won", depth = self.depth),
        }
    }

    /// One line to share, with the seed.
    pub fn summary(&self) -> Text {
        text!(
            "score-summary",
            name = &self.name,
            clan = &self.clan_name,
            floor = self.floor,
            points = self.score,
            turns = self.turns,
            ending = self.how_it_ended(),
            ranked = self.ranked,
            seed = &self.seed,
            ruleset = self.table()
        )
    }
}
