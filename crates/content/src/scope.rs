//! What is known while a value is decoded. Serde passes no context down, so it is kept beside the
//! call; that is what lets an unknown id fail on the very line that names it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ron::extensions::Extensions;
use serde::{Deserialize, de};

use crate::{Problem, Schema, unknown};

/// The names that values may refer to.
#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    pub schema: Arc<Schema>,
    pub live: BTreeMap<&'static str, BTreeSet<String>>,
    /// Entries, by section and id, that exist but need a plugin that is left out.
    pub dormant: BTreeSet<(&'static str, String)>,
}

pub(crate) enum Failure {
    /// A fault, at the address in memory of its place in the file's text.
    At(usize, String),
    /// No fault: the value needs a plugin that is left out.
    Dormant,
}

impl Failure {
    pub fn at(text: &str, message: String) -> Self {
        Self::At(text.as_ptr().addr(), message)
    }

    pub fn locate(self, file: &str, text: &str) -> Problem {
        match self {
            Self::At(address, message) => {
                Problem::at(file, text, address.saturating_sub(text.as_ptr().addr()), message)
            }
            Self::Dormant => Problem::at(file, text, 0, "this needs a mechanic that is left out"),
        }
    }

    /// Carries the failure up through an enclosing deserializer.
    pub fn raise<E: de::Error>(self) -> E {
        with(|scope| scope.failure = Some(self));
        E::custom("a nested value is wrong")
    }
}

struct Scope {
    vocabulary: Arc<Vocabulary>,
    entry: String,
    failure: Option<Failure>,
}

thread_local! {
    static SCOPE: RefCell<Option<Scope>> = const { RefCell::new(None) };
}

fn with<R>(action: impl FnOnce(&mut Scope) -> R) -> Option<R> {
    SCOPE.with_borrow_mut(|scope| scope.as_mut().map(action))
}

pub(crate) fn enter<R>(vocabulary: &Arc<Vocabulary>, entry: &str, action: impl FnOnce() -> R) -> R {
    let scope = Scope { vocabulary: vocabulary.clone(), entry: entry.into(), failure: None };
    let outer = SCOPE.replace(Some(scope));
    let result = action();
    SCOPE.set(outer);
    result
}

pub(crate) fn schema() -> Arc<Schema> {
    with(|scope| scope.vocabulary.schema.clone()).unwrap_or_default()
}

/// The id of the entry being decoded, for fields that default to it.
pub fn current_id() -> String {
    with(|scope| scope.entry.clone()).unwrap_or_default()
}

/// Outside a scope every name passes: the run's own stored floors were checked when it was loaded.
pub(crate) fn check_reference(section: &'static str, noun: &str, name: &str) -> Result<(), String> {
    let check = |scope: &mut Scope| {
        let live = scope.vocabulary.live.get(section);
        if scope.vocabulary.dormant.contains(&(section, name.into())) {
            scope.failure = Some(Failure::Dormant);
            Err(format!("the {noun} `{name}` needs a mechanic that is left out"))
        } else if live.is_some_and(|names| names.contains(name)) {
            Ok(())
        } else {
            Err(unknown(noun, name, live.into_iter().flatten().map(String::as_str)))
        }
    };
    with(check).unwrap_or(Ok(()))
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Failure> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| {
        with(|scope| scope.failure.take()).flatten().unwrap_or_else(|| explain(text, &error))
    })
}

fn explain(text: &str, error: &ron::error::SpannedError) -> Failure {
    let rest = |at: &ron::error::Position| {
        let line: usize = text.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
        let column: usize = text[line..].chars().take(at.col - 1).map(char::len_utf8).sum();
        &text[line + column..]
    };
    let (start, end) = (rest(&error.span.start), rest(&error.span.end));
    let message = match &error.code {
        _ if text.trim().is_empty() => "the file is empty".into(),
        ron::Error::NoSuchStructField { expected, found, .. } => {
            unknown("field", found, expected.iter().copied())
        }
        ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown("choice", found, expected.iter().copied())
        }
        ron::Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        ron::Error::ExceededRecursionLimit => "brackets are nested too deeply".into(),
        ron::Error::ExpectedNamedStructLike(_) => "expected an opening `(`".into(),
        ron::Error::Message(message) => message.clone(),
        _ if end.starts_with(['“', '”', '„', '‘', '’']) => {
            "typographic quotes do not work here: use straight ones".into()
        }
        other => other.to_string(),
    };
    Failure::at(start.trim_start(), message)
}
