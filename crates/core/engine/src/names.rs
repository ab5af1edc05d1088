//! The stable names in events, read back from a recording.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// An alias, because serde would try to borrow a field that is written as a `&str`.
pub type Name = &'static str;

/// Names are kept for good, so a file must not be able to bring any number of them.
const MOST_NAMES: usize = 20_000;
const LONGEST_NAME: usize = 256;

/// A name that is put together in play, kept for good; none if there are too many.
pub fn lasting(name: String) -> Option<Name> {
    keep::<serde::de::value::Error>(name).ok()
}

fn keep<E: Error>(name: String) -> Result<Name, E> {
    static NAMES: Mutex<BTreeSet<Name>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = names.get(name.as_str()) {
        return Ok(known);
    }
    if names.len() >= MOST_NAMES || name.len() > LONGEST_NAME {
        return Err(E::custom("its events have too many names, or one that is too long"));
    }
    let name = &*name.leak();
    names.insert(name);
    Ok(name)
}

/// Reads a name, and keeps it for good.
pub fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Name, D::Error> {
    keep(String::deserialize(from)?)
}

/// Named numbers, as a map.
pub(crate) mod numbers {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Name, keep};

    pub fn serialize<S: Serializer>(values: &[(Name, i64)], to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(values.iter().copied())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(Name, i64)>, D::Error> {
        let values = BTreeMap::<String, i64>::deserialize(from)?;
        values.into_iter().map(|(name, value)| Ok((keep(name)?, value))).collect()
    }
}
