//! Splits RON into pieces that still point into the file, so each can be decoded by itself.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

/// The text of one value, without the space and comments around it.
pub(crate) struct Raw<'a>(pub &'a str);

impl<'de> Deserialize<'de> for Raw<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        // ron trims by parsing the value again, which only a comment makes necessary.
        let text = raw.get_ron();
        Ok(Self(if text.contains('/') { raw.trim().get_ron() } else { text.trim() }))
    }
}

/// `(name: value, …)` when `BARE`, else `{"name": value, …}`, in the order written.
pub(crate) struct Pairs<'a, const BARE: bool>(pub Vec<(String, &'a str)>);

pub(crate) type Fields<'a> = Pairs<'a, true>;
pub(crate) type Entries<'a> = Pairs<'a, false>;

impl<'de, const BARE: bool> Deserialize<'de> for Pairs<'de, BARE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if BARE {
            deserializer.deserialize_struct("", &[], Pairs::<BARE>(Vec::new()))
        } else {
            deserializer.deserialize_map(Pairs::<BARE>(Vec::new()))
        }
    }
}

impl<'de, const BARE: bool> Visitor<'de> for Pairs<'de, BARE> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(name)) = map.next_key::<Key<BARE>>()? {
            self.0.push((name.trim().to_lowercase(), map.next_value::<Raw>()?.0));
        }
        Ok(self)
    }
}

struct Key<const BARE: bool>(String);

impl<'de, const BARE: bool> Deserialize<'de> for Key<BARE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if BARE {
            deserializer.deserialize_identifier(Key(String::new()))
        } else {
            String::deserialize(deserializer).map(Self)
        }
    }
}

impl<const BARE: bool> Visitor<'_> for Key<BARE> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self(name.into()))
    }
}
