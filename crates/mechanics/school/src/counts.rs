//! Named numbers, in which all that a profile holds is written.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Numbers under names such as `materials/cursed_iron`. One that is 0 is left out. The names are
/// plain text, so what a pack has added stays while the pack is off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts(BTreeMap<String, u64>);

impl Counts {
    /// The number with this name, or 0.
    pub fn get(&self, name: &str) -> u64 {
        self.0.get(name).copied().unwrap_or(0)
    }

    /// Sets one.
    pub fn set(&mut self, name: &str, number: u64) {
        match number {
            0 => _ = self.0.remove(name),
            _ => _ = self.0.insert(name.into(), number),
        }
    }

    /// Adds to one.
    pub fn add(&mut self, name: &str, more: u64) {
        self.set(name, self.get(name).saturating_add(more));
    }

    /// Raises one to at least this.
    pub fn raise(&mut self, name: &str, least: u64) {
        self.set(name, self.get(name).max(least));
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All of them, by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.iter().map(|(name, &number)| (name.as_str(), number))
    }

    /// Those whose names begin with `group/`, under the rest of their names.
    pub fn under(&self, group: &str) -> impl Iterator<Item = (&str, u64)> + use<'_> {
        let start = format!("{group}/");
        let later = self.0.range(start.clone()..);
        later.map_while(move |(name, &number)| Some((name.strip_prefix(&start)?, number)))
    }

    /// The sum of those.
    pub fn sum(&self, group: &str) -> u64 {
        self.under(group).map(|it| it.1).fold(0, u64::saturating_add)
    }

    /// The greatest of those.
    pub fn most(&self, group: &str) -> u64 {
        self.under(group).map(|it| it.1).max().unwrap_or(0)
    }
}
