//! Why a value cannot be decoded, and how decoding goes on to find the next cause.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::mem::take;
use std::sync::{Arc, Mutex, PoisonError};

use serde::de;
use text::{Text, text};

use crate::faults::Faults;
use crate::outline::{self, Shape};
use crate::scope::{self, EntryInfo, Notes, Vocabulary};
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
    /// The record at this place lacks a field.
    Lacks(Place, Gap),
    /// No fault: the value needs a plugin that is left out.
    Dormant,
}

/// The first field that a record lacks, and what is needed to find the rest.
#[derive(Debug)]
pub(crate) struct Gap {
    pub first: &'static str,
    /// All that the record can have.
    pub fields: &'static [&'static str],
    pub given: Vec<String>,
}

impl Gap {
    /// Serde names only one, so the others are looked up in the outlines.
    fn all(&self, outlines: &dyn Fn() -> Vec<Shape>) -> Vec<&'static str> {
        static REQUIRED: Mutex<BTreeMap<&[&str], Vec<&str>>> = Mutex::new(BTreeMap::new());
        let mut known = REQUIRED.lock().unwrap_or_else(PoisonError::into_inner);
        let required = known.entry(self.fields).or_insert_with(|| {
            outlines().iter().find_map(|it| it.required_among(self.fields)).unwrap_or_default()
        });
        let is_absent = |name: &&&str| !self.given.iter().any(|it| it == **name);
        let all = Vec::from_iter(required.iter().filter(is_absent).copied());
        if all.contains(&self.first) { all } else { vec![self.first] }
    }
}

pub(crate) fn missing_fields(fields: &[&str]) -> Text {
    match fields {
        [field] => text!("field-missing", field = *field),
        _ => text!("fields-missing", fields = fields.join("`, `")),
    }
}

/// What is being decoded.
pub(crate) struct Site<'a> {
    /// None for a file that is no part of the content.
    pub entry: Option<EntryInfo>,
    /// The outlines of all that it can hold.
    pub outlines: Box<dyn Fn() -> Vec<Shape> + 'a>,
    /// Words the fields that the record at a place lacks; none if that is not to be reported.
    pub word_missing: WordMissing<'a>,
}

type WordMissing<'a> = Box<dyn Fn(Place, &[&str]) -> Option<Text> + 'a>;

impl Site<'_> {
    pub fn of_file<T: de::DeserializeOwned>() -> Self {
        Self {
            entry: None,
            outlines: Box::new(|| vec![outline::of::<T>()]),
            word_missing: Box::new(|_, fields| Some(missing_fields(fields))),
        }
    }
}

impl Failure {
    /// Lays it on the value at `place`, unless a value inside has it already.
    pub fn at(self, place: Place) -> Self {
        match self {
            Self::Fault(message) => Self::At(place, Some(message)),
            Self::Missing(first) => Self::Lacks(place, Gap { first, fields: &[], given: vec![] }),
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
            Self::Missing(field) | Self::Lacks(_, Gap { first: field, .. }) => {
                missing_fields(&[field]).fmt(f)
            }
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
        site: &Site,
        tree: &Tree,
        decode: impl Fn(&Tree) -> Result<T, Failure>,
        faults: &mut Faults,
    ) -> (Option<T>, Notes) {
        loop {
            let (result, mut notes) = scope::enter(vocabulary, site.entry.clone(), || {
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
                Err(Failure::Lacks(place, gap)) => {
                    (place, (site.word_missing)(place, &gap.all(&site.outlines)))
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
