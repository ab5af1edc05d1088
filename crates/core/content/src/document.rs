//! A single RON file that refers to the content, such as a scenario.

use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use text::{Text, text};

use crate::decode::{decode, tree_of};
use crate::failure::{Failure, Recovery, Site};
use crate::faults::{Faults, File};
use crate::parse::parse;
use crate::tree::Place;
use crate::{Content, Problem, Problems, Source};

/// A file's text, kept so that faults found after decoding can still name their line.
#[derive(Clone)]
pub struct Document(File);

impl Document {
    /// Turns a file's bytes into text.
    pub fn open(source: &Source) -> Result<Self, Problem> {
        Ok(Self(File { name: source.name().into(), text: source.text()?.into() }))
    }

    /// Decodes the whole file, or gives its first fault. Each id in it must name an entry of
    /// `content`.
    pub fn read<T: DeserializeOwned>(&self, content: &Content) -> Result<T, Problem> {
        self.read_all(Some(content)).map_err(|mut problems| problems.0.swap_remove(0))
    }

    /// Decodes the whole file, or gives all of its faults, of which there is then at least one.
    pub fn read_all<T: DeserializeOwned>(&self, content: Option<&Content>) -> Result<T, Problems> {
        let vocabulary = content.map(|content| content.vocabulary.clone()).unwrap_or_default();
        let mut faults = Faults::default();
        let (value, otherwise) = match parse(&self.0, 0, &mut faults) {
            Ok(Some(tree)) => {
                let decoded = Recovery::default().decode(
                    &vocabulary,
                    &Site::of_file::<T>(),
                    &tree,
                    decode,
                    &mut faults,
                );
                (decoded.0, text!("needs-mechanic"))
            }
            _ => (None, text!("file-empty")),
        };
        match value {
            _ if !faults.is_empty() => {
                Err(Problems(faults.problems(std::slice::from_ref(&self.0))))
            }
            Some(value) => Ok(value),
            None => Err(self.0.problem(Place::default(), otherwise).into()),
        }
    }

    /// A problem with a value that was read from this file.
    pub fn problem<T>(&self, value: &Spanned<T>, message: impl Into<Text>) -> Problem {
        self.0.problem(value.place, message)
    }
}

/// A value that remembers its place in a [`Document`].
#[derive(Clone, Default)]
pub struct Spanned<T> {
    value: T,
    place: Place,
}

impl<T> Spanned<T> {
    pub(crate) fn at(place: Place, value: T) -> Self {
        Self { value, place }
    }

    /// Another value with the same place.
    pub fn around<U>(&self, value: U) -> Spanned<U> {
        Spanned::at(self.place, value)
    }
}

/// A value that is to be written, and so has no place yet.
impl<T> From<T> for Spanned<T> {
    fn from(value: T) -> Self {
        Self::at(Place::default(), value)
    }
}

impl<T: serde::Serialize> serde::Serialize for Spanned<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<T> Deref for Spanned<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if crate::outline::is_tracing() {
            return T::deserialize(deserializer)
                .map(|value| Self { value, place: Default::default() });
        }
        let tree = tree_of(deserializer)?;
        let value = decode(&tree).map_err(Failure::raise)?;
        Ok(Self { value, place: tree.place })
    }
}
