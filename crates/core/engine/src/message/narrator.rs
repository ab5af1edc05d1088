//! Putting an event into words, by its template and the plugins' text files.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use text::{Arg, Text, TextFile, text};

use super::template::{Piece, Template};
use crate::{Event, Library, Message, Party, Register, Side, Span, Tone};

/// Stands for `<` in a name while a message is searched for tones.
const LESS_THAN: &str = "<lt>";

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Template>()
        .add_lint(super::kinds::lint_templates)
        .init_resource::<MessageFiles>()
        .init_resource::<Briefs>();
}

/// The files that word events, in the order in which they were added.
#[derive(Resource, Clone, Default)]
pub(super) struct MessageFiles(pub Arc<Vec<&'static TextFile>>);

pub(crate) fn add_file(world: &mut World, file: &'static TextFile) {
    Arc::make_mut(&mut world.get_resource_or_init::<MessageFiles>().0).push(file);
}

/// For each kind of event that has arithmetic, the way to leave that out.
#[derive(Resource, Clone, Default)]
struct Briefs(Arc<Vec<(&'static str, Brief)>>);

/// Gives an event without its arithmetic, or none if it has none.
pub type Brief = fn(&Event) -> Option<Event>;

pub(crate) fn add_brief(world: &mut World, kind: &'static str, brief: Brief) {
    Arc::make_mut(&mut world.get_resource_or_init::<Briefs>().0).push((kind, brief));
}

/// Puts events into words. It is cheap to clone.
#[derive(Clone)]
pub struct Narrator {
    content: Library,
    files: MessageFiles,
    briefs: Briefs,
}

impl Narrator {
    /// The narrator of some content, with the files that a world's plugins have added.
    pub fn new(content: Library, plugins: &World) -> Self {
        let (files, briefs) = (plugins.resource::<MessageFiles>(), plugins.resource::<Briefs>());
        Self { content, files: files.clone(), briefs: briefs.clone() }
    }

    pub(crate) fn of(world: &World) -> Self {
        Self::new(world.resource::<Library>().clone(), world)
    }

    /// The message for an event, in the present language; none if there is nothing to say of it.
    pub fn narrate(&self, event: &Event, turn: u64) -> Option<Message> {
        let spans = self.spans(event)?;
        let brief = self.briefs.0.iter().find(|(kind, _)| *kind == event.kind);
        let brief = brief.and_then(|(_, shorten)| self.spans(&shorten(event)?));
        Some(Message { turn, brief: brief.filter(|it| *it != spans).unwrap_or_default(), spans })
    }

    fn spans(&self, event: &Event) -> Option<Vec<Span>> {
        let mut line = Line { narrator: self, event, spans: Vec::new(), tone: Tone::Plain };
        let templates = self.content.0.table::<Template>();
        match templates.find(event.kind) {
            Some(id) => templates[id].pieces(event).for_each(|piece| line.add(piece)),
            None => line.add_marked(&self.word(&format!("event-{}", event.kind), event)?),
        }
        (!line.spans.is_empty()).then_some(line.spans)
    }

    /// A message with its tones still marked, from the last file that has it.
    fn word(&self, key: &str, event: &Event) -> Option<String> {
        let file = self.files.0.iter().rfind(|file| file.has(key))?;
        Some(file.word(key, |variable| match variable {
            "subject_id" => event.subject.as_ref().map_or("", |subject| subject.id).into(),
            "actor_side" => side(event.actor.as_ref()).into(),
            "target_side" => side(event.target.as_ref()).into(),
            _ => match name(event, variable) {
                Some(name) if name.contains('<') => name.replace('<', LESS_THAN).into(),
                Some(name) => Arg::from(name),
                None => event.value(variable).into(),
            },
        }))
    }
}

/// A message that is being written.
struct Line<'a> {
    narrator: &'a Narrator,
    event: &'a Event,
    spans: Vec<Span>,
    tone: Tone,
}

impl Line<'_> {
    fn add(&mut self, piece: &Piece) {
        let event = self.event;
        match piece {
            Piece::Text(text) => self.write(text),
            Piece::Tone(tone) => self.tone = *tone,
            Piece::HealthTone => self.tone = health_tone(event),
            Piece::Key(key) => {
                self.add_marked(self.narrator.word(key, event).as_ref().unwrap_or(key))
            }
            Piece::Value(value) => match name(event, value) {
                Some(name) => self.write(&name),
                None => self.write(&event.value(value).to_string()),
            },
            Piece::Counted(value, one, many) => {
                let count = event.value(value);
                self.write(&format!("{count} {}", if count == 1 { one } else { many }));
            }
        }
    }

    /// A `<` that begins no tone is shown as it is.
    fn add_marked(&mut self, mut words: &str) {
        while let Some(start) = words.find('<') {
            self.write(&words[..start]);
            words = &words[start..];
            let mark = words[1..].split_once('>');
            if let Some((Ok(tone), rest)) = mark.map(|(name, rest)| (Piece::tone(name), rest)) {
                self.add(&tone);
                words = rest;
            } else {
                self.write("<");
                words = words.strip_prefix(LESS_THAN).unwrap_or(&words[1..]);
            }
        }
        self.write(words);
    }

    fn write(&mut self, text: &str) {
        match self.spans.last_mut() {
            Some(last) if last.tone == self.tone => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => self.spans.push(Span { text: text.into(), tone: self.tone }),
        }
    }
}

/// The name that a value stands for; none if it is a number.
fn name(event: &Event, value: &str) -> Option<Text> {
    let unseen = || text!("unseen-party");
    let party = |party: &Option<Party>| party.as_ref().map_or_else(unseen, |it| it.name.clone());
    match value {
        "actor" => Some(party(&event.actor)),
        "target" => Some(party(&event.target)),
        "subject" => Some(event.subject.as_ref().map(|it| it.name.clone()).unwrap_or_default()),
        _ => None,
    }
}

fn side(party: Option<&Party>) -> &'static str {
    party.map_or("unseen", |party| match party.side {
        Side::Player => "player",
        Side::Ally => "ally",
        Side::Enemy => "enemy",
        Side::Neutral => "neutral",
    })
}

fn health_tone(event: &Event) -> Tone {
    match (event.value("hp"), event.value("max_hp")) {
        (hp, max) if hp * 4 > max * 3 => Tone::HealthHigh,
        (hp, max) if hp * 2 >= max => Tone::HealthMiddle,
        _ => Tone::HealthLow,
    }
}
