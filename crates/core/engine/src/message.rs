//! The lines of the log.

mod kinds;
mod narrator;
mod template;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use kinds::{EventKind, event_kinds};
pub use narrator::Narrator;
pub(crate) use narrator::{Brief, add_brief, add_file, plugin};

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// The number of turns completed once its command was done.
    pub turn: u64,
    /// Its text, in runs of one tone.
    pub spans: Vec<Span>,
    /// The same without its arithmetic. It is empty if there is none to leave out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brief: Vec<Span>,
}

impl Message {
    /// A message in one tone.
    pub fn plain(turn: u64, tone: Tone, text: impl Into<String>) -> Self {
        Self { turn, spans: vec![Span { text: text.into(), tone }], brief: Vec::new() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

/// A run of text in one tone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Span {
    /// The words.
    pub text: String,
    /// What they mean, from which a screen chooses a colour.
    pub tone: Tone,
}

/// The meaning of a run of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// Nothing special.
    Plain,
    /// Harm to the player's side.
    Damage,
    /// Health regained.
    Healing,
    /// Poison.
    Poison,
    /// A technique.
    Technique,
    /// A danger or a refusal.
    Warning,
    /// Points, energy or items gained.
    Reward,
    /// A change of grade.
    Rank,
    /// A debug command.
    Debug,
    /// Energy spent on defence.
    Energy,
    /// Damage blocked.
    Blocked,
    /// Damage dealt by the player's side.
    Clan,
    /// Health above three quarters.
    HealthHigh,
    /// Health from half to three quarters.
    HealthMiddle,
    /// Health below half.
    HealthLow,
}
