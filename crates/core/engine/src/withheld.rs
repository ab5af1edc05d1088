//! The content that one run goes without.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::{Resource, World};
use content::{Definition, Id};
use serde::{Deserialize, Serialize};

/// The ids of the entries that this run is never offered, by section.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withheld(BTreeMap<String, BTreeSet<String>>);

impl Withheld {
    /// Withholds one more.
    pub fn add(&mut self, section: &str, id: &str) {
        self.0.entry(section.into()).or_default().insert(id.into());
    }

    /// Withholds all of another's too.
    pub fn extend(&mut self, other: Self) {
        for (section, ids) in other.0 {
            self.0.entry(section).or_default().extend(ids);
        }
    }

    /// Whether it withholds nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a run goes without an entry. A ruleset that keeps no such list has everything.
    pub fn names(world: &World, section: &str, id: &str) -> bool {
        let ids = world.get_resource::<Self>().and_then(|it| it.0.get(section));
        ids.is_some_and(|ids| ids.contains(id))
    }
}

/// Whether a run goes without an entry.
pub fn is_withheld<T: Definition>(world: &World, id: Id<T>) -> bool {
    Withheld::names(world, T::SECTION, id.as_str())
}
