//! The content's `messages`: which words tell of an event.
//!
//! A template is a list of `(conditions, text)`, and each text whose conditions all hold is used.
//! Templates are parsed once, so a name that holds `{` or `<` stays a name.

use content::Definition;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use text::{Text, text};

use crate::{Event, Party, Side, Tone};

/// The log's wording, by kind of event. Each pair is conditions and a text, and every text whose
/// conditions all hold is used, in order. A condition is `by_player`, `by_enemy`, `on_player`,
/// `on_enemy`, `on_bystander`, `is:ID` for the subject, or a number of the event that is not 0; `!`
/// negates. A text may hold `{actor}`, `{target}`, `{subject}`, `{NUMBER}` and tones such as
/// `<warning>`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Template(Vec<Clause>);

impl Definition for Template {
    const SECTION: &'static str = "messages";
    const NOUN: &'static str = "message";
    const ONLY_WORDING: bool = true;
}

impl Template {
    /// The conditions that every event has.
    pub const CONDITIONS: [&str; 7] =
        ["actor", "subject", "by_player", "by_enemy", "on_player", "on_enemy", "on_bystander"];
    /// The values that every event has.
    pub const NAMES: [&str; 3] = ["actor", "target", "subject"];
    /// The subjects that are no entry of the content.
    pub const OTHER_SUBJECTS: [&str; 6] =
        ["strike", "barrier", "reflection", "gate", "stairs", "starvation"];

    fn in_conditions(&self, pick: fn(&Condition) -> Option<&str>) -> Vec<&str> {
        self.0.iter().flat_map(|it| &it.conditions).filter_map(|(it, _)| pick(it)).collect()
    }

    fn in_texts(&self, pick: fn(&Piece) -> Option<&str>) -> Vec<&str> {
        self.0.iter().flat_map(|it| &it.pieces).filter_map(pick).collect()
    }

    /// The numbers that its conditions name.
    pub fn conditions(&self) -> Vec<&str> {
        self.in_conditions(|it| if let Condition::Value(name) = it { Some(name) } else { None })
    }

    /// The ids that its conditions name.
    pub fn subjects(&self) -> Vec<&str> {
        self.in_conditions(|it| if let Condition::Is(id) = it { Some(id) } else { None })
    }

    /// The values that its texts name.
    pub fn values(&self) -> Vec<&str> {
        self.in_texts(|piece| match piece {
            Piece::Value(name) | Piece::Counted(name, ..) => Some(name),
            _ => None,
        })
    }

    /// The built-in messages that its texts name.
    pub fn keys(&self) -> Vec<&str> {
        self.in_texts(|it| if let Piece::Key(key) = it { Some(key) } else { None })
    }

    /// The pieces of the clauses whose conditions hold.
    pub fn pieces<'a>(&'a self, event: &'a Event) -> impl Iterator<Item = &'a Piece> {
        let applies = |clause: &&Clause| {
            clause.conditions.iter().all(|(name, wanted)| holds(event, name) == *wanted)
        };
        self.0.iter().filter(applies).flat_map(|clause| &clause.pieces)
    }
}

pub(super) enum Piece {
    Text(Text),
    /// `<tone>`, in force until the next.
    Tone(Tone),
    /// `<health>`: a tone chosen by the event's `hp` and `max_hp`.
    HealthTone,
    /// `{@key}`: a message in one of the plugins' text files.
    Key(String),
    /// `{actor}`, `{target}`, `{subject}` or a named number.
    Value(String),
    /// `{points|point|points}`: a number and its noun.
    Counted(String, Text, Text),
}

impl Piece {
    /// What stands between `<` and `>`.
    pub fn tone(name: &str) -> Result<Self, Error> {
        match name {
            "health" => Ok(Self::HealthTone),
            _ => Tone::deserialize(StrDeserializer::new(name)).map(Self::Tone),
        }
    }

    /// What stands between `{` and `}`.
    fn value(inside: &str) -> Self {
        match (inside.strip_prefix('@'), &inside.split('|').collect::<Vec<_>>()[..]) {
            (Some(key), _) => Self::Key(key.into()),
            (_, &[name, one, many]) => {
                Self::Counted(name.into(), Text::authored(one), Text::authored(many))
            }
            _ => Self::Value(inside.into()),
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "(String, String)")]
struct Clause {
    /// Each condition, and whether it must hold or (written `!name`) must not.
    conditions: Vec<(Condition, bool)>,
    pieces: Vec<Piece>,
}

impl TryFrom<(String, String)> for Clause {
    type Error = String;
    fn try_from((conditions, text): (String, String)) -> Result<Self, String> {
        let condition = |word: &str| (word.trim_start_matches('!').into(), !word.starts_with('!'));
        let plain = |text: &str| (!text.is_empty()).then(|| Piece::Text(Text::authored(text)));
        let mut pieces = Vec::new();
        let mut rest = text.as_str();
        while let Some(start) = rest.find(['{', '<']) {
            let close = if rest[start..].starts_with('{') { '}' } else { '>' };
            let unclosed = || text!("template-unclosed", mark = close.to_string());
            let (inside, after) = rest[start + 1..].split_once(close).ok_or_else(unclosed)?;
            pieces.extend(plain(&rest[..start]));
            pieces.push(match close {
                '>' => Piece::tone(inside).map_err(|error| error.to_string())?,
                _ => Piece::value(inside),
            });
            rest = after;
        }
        pieces.extend(plain(rest));
        Ok(Self { conditions: conditions.split_whitespace().map(condition).collect(), pieces })
    }
}

enum Condition {
    Actor,
    Subject,
    By(Side),
    On(Side),
    Is(String),
    Value(String),
}

impl From<&str> for Condition {
    fn from(word: &str) -> Self {
        match word {
            "actor" => Self::Actor,
            "subject" => Self::Subject,
            "by_player" => Self::By(Side::Player),
            "by_enemy" => Self::By(Side::Enemy),
            "on_player" => Self::On(Side::Player),
            "on_enemy" => Self::On(Side::Enemy),
            "on_bystander" => Self::On(Side::Neutral),
            _ => word
                .strip_prefix("is:")
                .map_or(Self::Value(word.into()), |id| Self::Is(content::meant_id(id))),
        }
    }
}

fn holds(event: &Event, condition: &Condition) -> bool {
    let side = |party: &Option<Party>| party.as_ref().map(|party| party.side);
    match condition {
        Condition::Actor => event.actor.is_some(),
        Condition::Subject => event.subject.is_some(),
        Condition::By(wanted) => side(&event.actor) == Some(*wanted),
        Condition::On(wanted) => side(&event.target) == Some(*wanted),
        Condition::Is(id) => event.subject.as_ref().is_some_and(|subject| subject.id == id),
        Condition::Value(name) => event.value(name) != 0,
    }
}
