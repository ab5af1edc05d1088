//! Typed names of content entries.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::outline::{self, Shape};
use crate::{Definition, scope};

struct Interned {
    slot: usize,
    text: &'static str,
}

/// The name of an entry of kind `T`. It is as cheap as an integer, but sorts and is stored as its
/// text, so neither the order of files nor the order of loading can change a run.
pub struct Id<T>(&'static Interned, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Only names that content defines get here, so the leak is bounded by the content.
    pub(crate) fn intern(text: &str) -> Self {
        static NAMES: Mutex<BTreeMap<&str, &Interned>> = Mutex::new(BTreeMap::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = names.get(text) {
            return Self(known, PhantomData);
        }
        let text = &*String::from(text).leak();
        let interned = &*Box::leak(Box::new(Interned { slot: names.len(), text }));
        names.insert(text, interned);
        Self(interned, PhantomData)
    }

    pub(crate) fn slot(self) -> usize {
        self.0.slot
    }

    /// The name as it is written.
    pub fn as_str(self) -> &'static str {
        self.0.text
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Id<T> {}

/// For look-ups only: the order of a hashed collection follows the order of loading.
impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slot().hash(state);
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T: Definition> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return outline::stand_in(deserializer, Shape::Id(T::SECTION))
                .map(|()| Self::intern(""));
        }
        let name = String::deserialize(deserializer)?.trim().to_lowercase();
        let name = scope::meant(T::SECTION, name);
        scope::check_reference(T::SECTION, T::NOUN, &name).map_err(de::Error::custom)?;
        Ok(Self::intern(&name))
    }
}

/// A word that content makes up, such as the name of an event. It is written as an id is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub &'static str);

impl Label {
    fn new(word: &str) -> Result<Self, text::Text> {
        let word = word.trim().to_lowercase();
        crate::limits::check_id(&word).map(|()| Self(Id::<()>::intern(&word).as_str()))
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            let shape = Shape::Plain("a name in quotes".into());
            return outline::stand_in(deserializer, shape).map(|()| Self(""));
        }
        let label = Self::new(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
        scope::with(|scope| scope.notes.labels.push(label.0));
        Ok(label)
    }
}
