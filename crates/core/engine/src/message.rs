//! Events in words, from templates in the content.
//!
//! A template is a list of `(conditions, text)`, and each text whose conditions all hold is used.
//! Templates are parsed once, so a name that holds `{` or `<` stays a name.

use std::borrow::Cow;
use std::fmt;

use content::{Definition, Table};
use serde::{Deserialize, Serialize};

use crate::{Event, Party, Side};

/// Room for most runs of text, so that they need not grow piece by piece.
const TYPICAL_SPAN: usize = 80;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// The number of turns completed once its command was done.
    pub turn: u64,
    /// Its text, in runs of one tone.
    pub spans: Vec<Span>,
}

impl Message {
    /// A message in one tone.
    pub fn plain(turn: u64, tone: Tone, text: impl Into<String>) -> Self {
        Self { turn, spans: vec![Span { text: text.into(), tone }] }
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

enum Piece {
    Text(String),
    /// `<tone>`, in force until the next.
    Tone(Tone),
    /// `<health>`: a tone chosen by the event's `hp` and `max_hp`.
    HealthTone,
    /// `{actor}`, `{target}`, `{subject}` or a named number.
    Value(String),
    /// `{points|point|points}`: a number and its noun.
    Counted(String, String, String),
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
        let mut pieces = Vec::new();
        let mut rest = text.as_str();
        while let Some(start) = rest.find(['{', '<']) {
            let close = if rest[start..].starts_with('{') { '}' } else { '>' };
            let (inside, after) =
                rest[start + 1..].split_once(close).ok_or(format!("a `{close}` is missing"))?;
            pieces.push(Piece::Text(rest[..start].into()));
            pieces.push(match (close, inside.split('|').collect::<Vec<_>>().as_slice()) {
                ('>', ["health"]) => Piece::HealthTone,
                ('>', _) => Piece::Tone(
                    serde_json::from_value(inside.into()).map_err(|error| error.to_string())?,
                ),
                (_, &[name, one, many]) => Piece::Counted(name.into(), one.into(), many.into()),
                _ => Piece::Value(inside.into()),
            });
            rest = after;
        }
        pieces.push(Piece::Text(rest.into()));
        Ok(Self { conditions: conditions.split_whitespace().map(condition).collect(), pieces })
    }
}

/// How events of one kind are put into words.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Template(Vec<Clause>);

impl Definition for Template {
    const SECTION: &'static str = "messages";
    const NOUN: &'static str = "message";
    const ONLY_WORDING: bool = true;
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
            _ => {
                word.strip_prefix("is:").map_or(Self::Value(word.into()), |id| Self::Is(id.into()))
            }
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

fn value<'a>(event: &'a Event, name: &str) -> Cow<'a, str> {
    let party = |party: &'a Option<Party>| party.as_ref().map_or("Something", |it| &it.name).into();
    match name {
        "actor" => party(&event.actor),
        "target" => party(&event.target),
        "subject" => event.subject.as_ref().map_or("", |subject| &subject.name).into(),
        _ => event.value(name).to_string().into(),
    }
}

fn health_tone(event: &Event) -> Tone {
    match (event.value("hp"), event.value("max_hp")) {
        (hp, max) if hp * 4 > max * 3 => Tone::HealthHigh,
        (hp, max) if hp * 2 >= max => Tone::HealthMiddle,
        _ => Tone::HealthLow,
    }
}

impl Message {
    /// The words that some content has for an event, with no turn.
    pub fn of(event: &Event, content: &content::Content) -> Option<Self> {
        narrate(content.table(), event, 0)
    }
}

/// Puts events into words. It is cheap to clone.
#[derive(Clone)]
pub struct Narrator(crate::Library);

impl Narrator {
    pub(crate) fn of(world: &bevy_ecs::world::World) -> Self {
        Self(world.resource::<crate::Library>().clone())
    }

    pub(crate) fn narrate(&self, event: &Event, turn: u64) -> Option<Message> {
        narrate(self.0.0.table(), event, turn)
    }
}

/// The message for an event; none if its kind has no template or no clause holds.
fn narrate(templates: &Table<Template>, event: &Event, turn: u64) -> Option<Message> {
    let template = &templates[templates.find(event.kind)?];
    let applies = |clause: &&Clause| {
        clause.conditions.iter().all(|(name, wanted)| holds(event, name) == *wanted)
    };
    let mut spans: Vec<Span> = Vec::new();
    let mut tone = Tone::Plain;
    for piece in template.0.iter().filter(applies).flat_map(|clause| &clause.pieces) {
        let mut write = |text: &str| match spans.last_mut() {
            Some(last) if last.tone == tone => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => spans.push(Span { text: String::with_capacity(TYPICAL_SPAN) + text, tone }),
        };
        match piece {
            Piece::Text(text) => write(text),
            Piece::Value(name) => write(&value(event, name)),
            Piece::Counted(name, one, many) => {
                let count = event.value(name);
                write(&format!("{count} {}", if count == 1 { one } else { many }));
            }
            Piece::Tone(next) => tone = *next,
            Piece::HealthTone => tone = health_tone(event),
        }
    }
    (!spans.is_empty()).then_some(Message { turn, spans })
}
