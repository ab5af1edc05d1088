//! Values of the mechanics' own types, under the names by which they are recorded.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use engine::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserializer, Serializer};
use serde_json::Value;

/// What a bag can hold.
pub trait Data: Any + Send + Sync + Serialize + DeserializeOwned {}

impl<T: Any + Send + Sync + Serialize + DeserializeOwned> Data for T {}

pub(crate) trait Erased: Any + Send + Sync {
    fn to_value(&self) -> Value;
}

impl<T: Data> Erased for T {
    fn to_value(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum Entry {
    Live(&'static str, Arc<dyn Erased>),
    /// From a recording. It gets its type from whoever first asks for it.
    Recorded(Arc<(String, Value, OnceLock<Option<Box<dyn Erased>>>)>),
}

impl Entry {
    pub fn new<T: Data>(name: &'static str, value: T) -> Self {
        Self::Live(name, Arc::new(value))
    }

    pub fn get<T: Data>(&self, name: &str) -> Option<&T> {
        let value: &dyn Any = match self {
            Self::Live(_, value) => &**value,
            Self::Recorded(recorded) if recorded.0 == name => {
                let read = || Some(Box::new(T::deserialize(&recorded.1).ok()?) as Box<dyn Erased>);
                recorded.2.get_or_init(read).as_deref()?
            }
            Self::Recorded(_) => return None,
        };
        value.downcast_ref()
    }
}

/// It is stored as fields of whatever holds it.
#[derive(Clone, Default)]
pub(crate) struct Bag(pub Vec<Entry>);

impl Bag {
    pub fn get<T: Data>(&self, name: &str) -> Option<&T> {
        self.0.iter().find_map(|entry| entry.get(name))
    }

    fn values(&self) -> BTreeMap<&str, Value> {
        let values = self.0.iter().map(|entry| match entry {
            Entry::Live(name, value) => (*name, (**value).to_value()),
            Entry::Recorded(recorded) => (recorded.0.as_str(), recorded.1.clone()),
        });
        values.collect()
    }
}

impl PartialEq for Bag {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.values().fmt(f)
    }
}

impl Serialize for Bag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = BTreeMap::<String, Value>::deserialize(deserializer)?.into_iter();
        let entry = |(name, value)| Entry::Recorded(Arc::new((name, value, OnceLock::new())));
        Ok(Self(fields.map(entry).collect()))
    }
}
