//! Why a value cannot be decoded, and how decoding goes on to find the next cause.

use std::collections::HashSet;
use std::fmt;
use std::mem::take;
use std::sync::Arc;

use serde::de;
use text::{Text, text};

use crate::faults::Faults;
use crate::scope::{self, Notes, Vocabulary};
use crate::tree::{Place, Tree};
use crate::unknown;

#[derive(Debug)]
pub(crate) enum Failure {
    /// A fault of the value being decoded.
    Fault(Text),
    Missing(&'static str),
    /// Follows from a fault that has been reported.
    Echo,
    /// The value at this place has a fault, or with no message an echo of one.
    At(Place, Option<Text>),
    /// The record at this place lacks this field.
    Lacks(Place, &'static str),
    /// No fault: the value needs a plugin that is left out.
    Dormant,
}

pub(crate) fn missing_field(field: &str) -> Text {
    text!("field-missing", field = field)
}

impl Failure {
    /// Lays it on the value at `place`, unless a value inside has it already.
    pub fn at(self, place: Place) -> Self {
        match self {
            Self::Fault(message) => Self::At(place, Some(message)),
            Self::Missing(field) => Self::Lacks(place, field),
            Self::Echo => Self::At(place, None),
            placed => placed,
        }
    }

    /// Carries the failure up through an enclosing deserializer.
    pub fn raise<E: de::Error>(self) -> E {
        scope::with(|scope| scope.raised = Some(self));
        E::custom(text!("value-wrong"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fault(message) | Self::At(_, Some(message)) => f.write_str(message),
            Self::Missing(field) | Self::Lacks(_, field) => missing_field(field).fmt(f),
            _ => text!("value-wrong").fmt(f),
        }
    }
}

impl std::error::Error for Failure {}

impl de::Error for Failure {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let raised = scope::with(|scope| scope.raised.take()).flatten();
        raised.unwrap_or_else(|| Self::Fault(message.to_string().into()))
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::Fault(unknown(crate::noun("choice"), variant, expected.iter().copied()))
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        Self::Fault(unknown(crate::noun("field"), field, expected.iter().copied()))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Fault(text!("field-given-twice", field = field))
    }
}

/// Serde stops at the first fault, so this leaves each faulty value out and begins again.
#[derive(Default)]
pub(crate) struct Recovery {
    faulty: HashSet<Place>,
}

impl Recovery {
    /// What is left of the value without its faulty pieces, if that can stand.
    pub fn decode<T>(
        &mut self,
        vocabulary: &Arc<Vocabulary>,
        entry: &str,
        tree: &Tree,
        decode: impl Fn(&Tree) -> Result<T, Failure>,
        mut report_missing: impl FnMut(&mut Faults, Place, &str),
        faults: &mut Faults,
    ) -> (Option<T>, Notes) {
        loop {
            let (result, mut notes) = scope::enter(vocabulary, entry, || {
                scope::with(|scope| scope.faulty = take(&mut self.faulty));
                let result = if scope::skips(tree) { Err(Failure::Echo) } else { decode(tree) };
                let notes = scope::with(|scope| {
                    self.faulty = take(&mut scope.faulty);
                    take(&mut scope.notes)
                });
                (result, notes.unwrap_or_default())
            });
            let (place, message) = match result.map_err(|failure| failure.at(tree.place)) {
                Err(Failure::At(place, message)) => (place, message),
                Err(Failure::Lacks(place, field)) => {
                    report_missing(faults, place, field);
                    (place, None)
                }
                other => return (other.ok(), notes),
            };
            message.into_iter().for_each(|message| faults.add(place, message));
            if !self.faulty.insert(place) || faults.is_full() {
                notes.skipped += 1;
                return (None, notes);
            }
        }
    }
}
