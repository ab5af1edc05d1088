//! A single RON file that refers to the content, such as a scenario.

use std::ops::Deref;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::raw::Raw;
use crate::scope::{self, Failure};
use crate::{Content, Problem, Source};

/// A file's text, kept so that faults found after decoding can still name their line.
#[derive(Clone)]
pub struct Document {
    name: String,
    text: Arc<str>,
}

impl Document {
    /// Turns a file's bytes into text.
    pub fn open(source: &Source) -> Result<Self, Problem> {
        Ok(Self { name: source.name().into(), text: source.text()?.into() })
    }

    /// Decodes the whole file. Each id in it must name an entry of `content`.
    pub fn read<T: DeserializeOwned>(&self, content: &Content) -> Result<T, Problem> {
        let decoded = content.checking_ids(|| scope::decode(&self.text));
        decoded.map_err(|failure| failure.locate(&self.name, &self.text))
    }

    /// A problem with a value that was read from this file.
    pub fn problem<T>(&self, value: &Spanned<T>, message: impl Into<String>) -> Problem {
        Failure::At(value.address, message.into()).locate(&self.name, &self.text)
    }
}

/// A value that remembers its place in a [`Document`].
#[derive(Clone, Default)]
pub struct Spanned<T> {
    value: T,
    address: usize,
}

impl<T> Deref for Spanned<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Raw(text) = Raw::deserialize(deserializer)?;
        let value = scope::decode(text).map_err(Failure::raise)?;
        Ok(Self { value, address: text.as_ptr().addr() })
    }
}
