//! Stats that plugins add, such as strength.

use std::sync::{OnceLock, PoisonError, RwLock};

use engine::prelude::*;

use super::{LIMIT, Stats};

/// How many stats the plugins of one ruleset can add. The limit keeps [`Stats`] cheap to copy.
const MOST: usize = 8;

/// Every stat that this process has used. A stat's key is its place here, from 1.
static KNOWN: RwLock<Vec<&'static Stat>> = RwLock::new(Vec::new());

/// A stat of a plugin's own. Keep it in a `static`, and register it with [`add_stat`].
pub struct Stat {
    name: &'static str,
    summarise: fn(i32) -> Text,
    key: OnceLock<u16>,
}

impl Stat {
    /// `name` is its name in content and saves. `summarise` words a change, as in "+2 Strength".
    pub const fn new(name: &'static str, summarise: fn(i32) -> Text) -> Self {
        Self { name, summarise, key: OnceLock::new() }
    }

    fn key(&'static self) -> u16 {
        *self.key.get_or_init(|| {
            let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
            let place = known.iter().position(|it| it.name == self.name).unwrap_or_else(|| {
                known.push(self);
                known.len() - 1
            });
            place as u16 + 1
        })
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        let known = KNOWN.read().unwrap_or_else(PoisonError::into_inner);
        known.iter().copied().find(|stat| stat.name == name)
    }
}

#[derive(Resource, Default)]
struct Added(usize);

/// Lets content give a stat wherever it gives stats.
///
/// # Panics
/// If it has the name of a field of [`Stats`], or the ruleset has eight such stats already.
pub fn add_stat(app: &mut App, stat: &'static Stat) {
    let added = app.world_mut().get_resource_or_init::<Added>().into_inner();
    added.0 += 1;
    assert!(added.0 <= MOST, "a ruleset can add at most {MOST} stats");
    assert!(!Stats::FIELDS.contains(&stat.name), "`{}` is a stat already", stat.name);
    stat.key();
    app.schema().extend_record(Stats::RECORD, stat.name);
}

/// The values of the stats that plugins have added. Read one with [`Stats::get`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExtraStats {
    /// Highest first, and 0 for a free place. No stat here has the value 0.
    keys: [u16; MOST],
    values: [i32; MOST],
}

impl ExtraStats {
    fn entries(&self) -> impl Iterator<Item = (u16, i32)> {
        self.keys.into_iter().zip(self.values).take_while(|&(key, _)| key != 0)
    }

    fn value(&self, key: u16) -> i32 {
        self.entries().find(|it| it.0 == key).map_or(0, |it| it.1)
    }

    fn raise(&mut self, key: u16, by: i32) {
        let value = self.value(key).saturating_add(by).clamp(-LIMIT, LIMIT);
        let mut entries: Vec<_> = self.entries().filter(|it| it.0 != key).collect();
        entries.extend((value != 0).then_some((key, value)));
        entries.sort_unstable_by(|a, b| b.cmp(a));
        *self = Self::default();
        for (place, (key, value)) in entries.into_iter().take(MOST).enumerate() {
            (self.keys[place], self.values[place]) = (key, value);
        }
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        other.entries().for_each(|(key, by)| self.raise(key, by));
    }

    /// In the order of their names, which does not depend on what else the process has loaded.
    fn sorted(&self) -> Vec<(&'static Stat, i32)> {
        let stat = |key| KNOWN.read().unwrap_or_else(PoisonError::into_inner)[usize::from(key) - 1];
        let mut all: Vec<_> =
            self.entries().map(|(key, value): (u16, _)| (stat(key), value)).collect();
        all.sort_unstable_by_key(|(stat, _)| stat.name);
        all
    }

    pub(super) fn named(&self) -> Vec<(&'static str, i32)> {
        self.sorted().into_iter().map(|(stat, value)| (stat.name, value)).collect()
    }

    pub(super) fn summaries(&self) -> impl Iterator<Item = Text> {
        self.sorted().into_iter().map(|(stat, by)| (stat.summarise)(by))
    }
}

impl Stats {
    /// The value of a plugin's stat.
    pub fn get(&self, stat: &'static Stat) -> i32 {
        self.extra.value(stat.key())
    }

    /// The same, with a plugin's stat raised.
    pub fn with(mut self, stat: &'static Stat, by: i32) -> Self {
        self.extra.raise(stat.key(), by);
        self
    }
}
