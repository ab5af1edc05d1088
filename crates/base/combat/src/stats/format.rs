//! Stats in content and saves: one record, with the plugins' stats beside the others.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use content::Signed;
use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Stat, Stats};

type Names = &'static [&'static str];

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let extra = self.extra.named();
        let mut record =
            serializer.serialize_struct(Self::RECORD, Self::FIELDS.len() + extra.len())?;
        for (name, value) in Self::FIELDS.iter().copied().zip(self.values()).chain(extra) {
            record.serialize_field(name, &value)?;
        }
        record.end()
    }
}

/// Serde wants a list that lives for ever, so each different one is kept.
fn all_fields(added: &[&'static str]) -> Names {
    static LISTS: Mutex<BTreeSet<Names>> = Mutex::new(BTreeSet::new());
    if added.is_empty() {
        return Stats::FIELDS;
    }
    let fields = [Stats::FIELDS, added].concat();
    let mut lists = LISTS.lock().unwrap_or_else(PoisonError::into_inner);
    let list = lists.get(&fields[..]).copied().unwrap_or_else(|| &*fields.leak());
    lists.insert(list);
    list
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let allowed = content::added_fields(Self::RECORD).map(|added| all_fields(&added));
        let fields = allowed.unwrap_or(Self::FIELDS);
        deserializer.deserialize_struct(Self::RECORD, fields, Reader { allowed })
    }
}

/// A field's name, read as an identifier.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum Key {
    Name(String),
}

struct Reader {
    /// None where the ruleset is not known, as in a recording. Then any plugin's stat is allowed.
    allowed: Option<Names>,
}

impl<'de> Visitor<'de> for Reader {
    type Value = Stats;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("struct Stats")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Stats, A::Error> {
        let (mut stats, mut given) = (Stats::default(), Vec::new());
        while let Some(Key::Name(name)) = map.next_key()? {
            let known = self.allowed.unwrap_or(Stats::FIELDS).iter().find(|it| **it == name);
            if let Some(&field) = known {
                if given.contains(&field) {
                    return Err(A::Error::duplicate_field(field));
                }
                given.push(field);
            }
            let is_allowed = known.is_some() || self.allowed.is_none();
            if let Some(field) = stats.field_mut(&name) {
                *field = map.next_value::<Signed>()?.get();
            } else if let Some(stat) = Stat::named(&name).filter(|_| is_allowed) {
                stats = stats.with(stat, map.next_value::<Signed>()?.get());
            } else {
                return Err(A::Error::unknown_field(&name, self.allowed.unwrap_or(Stats::FIELDS)));
            }
        }
        Ok(stats)
    }
}
