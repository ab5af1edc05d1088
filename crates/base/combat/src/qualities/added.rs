//! The qualities that mechanics add. They are kept inline, since a bot copies them by the thousand.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use engine::prelude::*;
use serde::{Deserializer, Serializer};

/// How many one thing can have at once. Any more go unnoted, which only a bot would notice.
const MOST_AT_ONCE: usize = 16;
/// Names are kept for good, so a recording must not be able to bring any number of them.
const MOST_RECORDED_NAMES: usize = 1024;

/// The name of each quality, by its number.
fn names() -> MutexGuard<'static, Vec<String>> {
    static NAMES: Mutex<Vec<String>> = Mutex::new(Vec::new());
    NAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn number_of(name: &str, most_names: usize) -> Option<u16> {
    let mut names = names();
    let known = names.iter().position(|it| it == name);
    let place = known.or((names.len() < most_names).then_some(names.len()))?;
    names.extend(known.is_none().then(|| name.into()));
    place.try_into().ok()
}

/// A number or flag that one mechanic notes in [`Qualities`](crate::Qualities). Make it a `static`.
pub struct Quality(&'static str, OnceLock<u16>);

impl Quality {
    /// Its name is its field in recordings, and must never change.
    pub const fn new(name: &'static str) -> Self {
        Self(name, OnceLock::new())
    }

    pub(super) fn number(&self) -> u16 {
        *self.1.get_or_init(|| number_of(self.0, usize::MAX).unwrap_or(u16::MAX))
    }
}

/// Those that are not 0, in the order of their numbers, and then zeros.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Added {
    count: u8,
    numbers: [u16; MOST_AT_ONCE],
    values: [i32; MOST_AT_ONCE],
}

impl Added {
    fn entries(&self) -> impl Iterator<Item = (u16, i32)> {
        self.numbers.iter().copied().zip(self.values.iter().copied()).take(self.count.into())
    }

    pub fn get(&self, number: u16) -> i32 {
        self.entries().find(|entry| entry.0 == number).map_or(0, |entry| entry.1)
    }

    pub fn set(&mut self, number: u16, value: i32) {
        let old = std::mem::take(self);
        let (before, after) =
            (old.entries().filter(|it| it.0 < number), old.entries().filter(|it| it.0 > number));
        let entries = before.chain((value != 0).then_some((number, value))).chain(after);
        for (place, entry) in entries.take(MOST_AT_ONCE).enumerate() {
            (self.numbers[place], self.values[place]) = entry;
            self.count += 1;
        }
    }

    fn by_name(&self) -> BTreeMap<String, i32> {
        self.entries()
            .filter_map(|(number, value)| Some((names().get(usize::from(number))?.clone(), value)))
            .collect()
    }
}

impl fmt::Debug for Added {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.by_name().fmt(f)
    }
}

impl Serialize for Added {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.by_name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Added {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Value {
            Number(i32),
            Flag(bool),
        }
        let mut added = Self::default();
        for (name, value) in BTreeMap::<String, Value>::deserialize(deserializer)? {
            let value = match value {
                Value::Number(number) => number,
                Value::Flag(flag) => flag.into(),
            };
            if let Some(number) = number_of(&name, MOST_RECORDED_NAMES) {
                added.set(number, value);
            }
        }
        Ok(added)
    }
}
