//! Text that has not been worded yet.

mod conversions;

use std::sync::Arc;

use crate::cache::{Cache, count_read};
use crate::{Arg, Key, Language, made_up, text};

/// Something to say to a person. It is cheap to make and to clone. Reading it as a `str`, showing
/// it or serialising it words it in the present [`Language`]; rules must do none of these.
#[derive(Clone, Default)]
pub struct Text(Repr);

#[derive(Clone, Default)]
enum Repr {
    #[default]
    Empty,
    Key(&'static Key),
    Verbatim(Arc<str>),
    Composed(Arc<(Form, Cache)>),
}

#[derive(PartialEq)]
enum Form {
    Message(&'static Key, Box<[(&'static str, Arg)]>),
    Authored(Box<str>),
    Joined { items: Vec<Text>, separator: Text },
    Capitalized(Text),
    Uncapitalized(Text),
    Lowercased(Text),
    Phrase(Text),
}

impl Text {
    /// The name of the newtype that a deserializer is asked for, by which it can tell prose.
    pub const SERDE_NAME: &str = "Text";

    /// What [`text!`] calls.
    pub fn keyed<const N: usize>(key: &'static Key, args: [(&'static str, Arg); N]) -> Self {
        if N == 0 { Self(Repr::Key(key)) } else { Self::composed(Form::Message(key, args.into())) }
    }

    /// Text that is the same in every language: a typed name, an id, a path. `From` does this too.
    pub fn verbatim(text: &str) -> Self {
        Self(if text.is_empty() { Repr::Empty } else { Repr::Verbatim(text.into()) })
    }

    /// Prose from a content file, such as a creature's name.
    pub fn authored(text: &str) -> Self {
        if text.is_empty() { Self::default() } else { Self::composed(Form::Authored(text.into())) }
    }

    fn composed(form: Form) -> Self {
        Self(Repr::Composed(Arc::new((form, Cache::new()))))
    }

    /// Texts with a separator between them. The empty ones are left out.
    pub fn join(items: impl IntoIterator<Item = impl Into<Self>>, separator: Self) -> Self {
        let mut items: Vec<Self> =
            items.into_iter().map(Into::into).filter(|it| !it.is_empty()).collect();
        match items.len() {
            0 | 1 => items.pop().unwrap_or_default(),
            _ => Self::composed(Form::Joined { items, separator }),
        }
    }

    /// "a, b, c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(items, text!("list-separator"))
    }

    /// "A. B. C", from phrases that have no full stop.
    pub fn phrases(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(items, text!("phrase-separator"))
    }

    /// "A. B. C.", from sentences that have their full stops.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(items, text!("sentence-separator"))
    }

    /// The same with a full stop, unless it is empty.
    pub fn as_sentence(&self) -> Self {
        if self.is_empty() { Self::default() } else { text!("sentence", phrase = self) }
    }

    /// The same without its full stop.
    pub fn as_phrase(&self) -> Self {
        self.unless_empty(Form::Phrase)
    }

    /// The same with a capital first letter.
    pub fn capitalized(&self) -> Self {
        self.unless_empty(Form::Capitalized)
    }

    /// The same with a small first letter, for the middle of a sentence.
    pub fn uncapitalized(&self) -> Self {
        self.unless_empty(Form::Uncapitalized)
    }

    /// The same in lower case.
    pub fn lowercased(&self) -> Self {
        self.unless_empty(Form::Lowercased)
    }

    fn unless_empty(&self, form: fn(Self) -> Form) -> Self {
        if self.is_empty() { Self::default() } else { Self::composed(form(self.clone())) }
    }

    /// Whether there is nothing to say. This does not word it.
    pub fn is_empty(&self) -> bool {
        matches!(self.0, Repr::Empty)
    }

    /// What stands for it in every language: its prose as a content file has it, or its key. A text
    /// that is made of others has neither.
    pub fn source(&self) -> Option<&str> {
        match &self.0 {
            Repr::Empty => Some(""),
            Repr::Verbatim(text) => Some(text),
            Repr::Key(key) => Some(key.id),
            Repr::Composed(composed) => match &composed.0 {
                Form::Authored(text) => Some(text),
                _ => None,
            },
        }
    }

    /// Its wording in the present language.
    pub fn as_str(&self) -> &str {
        count_read();
        match &self.0 {
            Repr::Empty => "",
            Repr::Verbatim(text) => text,
            Repr::Key(key) => key.cache.get(|language| language.word(self)),
            Repr::Composed(composed) => composed.1.get(|language| language.word(self)),
        }
    }

    pub(crate) fn write(&self, language: &Language, out: &mut String) {
        match &self.0 {
            Repr::Empty => {}
            Repr::Verbatim(text) => out.push_str(text),
            Repr::Key(key) => language.write(key, &[], out),
            Repr::Composed(composed) => composed.0.write(language, out),
        }
    }

    fn is_written_out(&self) -> bool {
        match &self.0 {
            Repr::Composed(composed) => matches!(composed.0, Form::Authored(_)),
            Repr::Verbatim(_) => true,
            Repr::Empty | Repr::Key(_) => false,
        }
    }
}

impl Form {
    fn write(&self, language: &Language, out: &mut String) {
        match self {
            Self::Message(key, args) => language.write(key, args, out),
            Self::Authored(text) if language.is_made_up() => out.push_str(&made_up::accent(text)),
            Self::Authored(text) => out.push_str(text),
            Self::Joined { items, separator } => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        separator.write(language, out);
                    }
                    item.write(language, out);
                }
            }
            Self::Capitalized(text) | Self::Uncapitalized(text) => {
                let words = language.word(text);
                let mut letters = words.chars();
                match (self, letters.next()) {
                    (Self::Capitalized(_), Some(first)) => out.extend(first.to_uppercase()),
                    (_, first) => out.extend(first.into_iter().flat_map(char::to_lowercase)),
                }
                out.push_str(letters.as_str());
            }
            Self::Phrase(text) => out.push_str(language.word(text).trim_end_matches(['.', '。'])),
            Self::Lowercased(text) => out.push_str(&language.word(text).to_lowercase()),
        }
    }
}

/// Texts are equal if they are made alike. Text that was stored has only its wording to go by.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Empty, Repr::Empty) => true,
            (Repr::Empty, _) | (_, Repr::Empty) => false,
            (Repr::Key(a), Repr::Key(b)) => a == b,
            (Repr::Composed(a), Repr::Composed(b)) if Arc::ptr_eq(a, b) || a.0 == b.0 => true,
            _ if self.is_written_out() && other.is_written_out() => self.source() == other.source(),
            _ => (self.is_written_out() || other.is_written_out()) && **self == **other,
        }
    }
}

impl Eq for Text {}
