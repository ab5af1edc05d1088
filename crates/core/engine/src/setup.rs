//! The choices that a run begins with.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Seed;
use crate::prelude::*;

/// The choices that a run begins with. Start from the default and set what you need. A mode reads
/// the fields that it has a use for, and a plugin adds others with [`SetupOption`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// From which all chance follows.
    pub seed: Seed,
    /// The given name; empty for the default one.
    pub name: String,
    /// The clan's id; empty for the default one.
    pub clan: String,
    /// How many times each upgrade or trait is bought with Birth Points.
    pub birth: BTreeMap<String, u32>,
    /// The starting item's id; none for the default one.
    pub item: Option<String>,
    /// The floor to begin on, for tests and tools.
    pub floor: u32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, Value>,
}

impl Default for Setup {
    fn default() -> Self {
        let (name, clan, birth, options) = Default::default();
        Self { seed: Seed(1), name, clan, birth, item: None, floor: 1, options }
    }
}

/// A plugin's own choice in a [`Setup`]. Saves and recordings keep it with the rest.
pub trait SetupOption: Serialize + DeserializeOwned + 'static {
    /// Its name in a stored setup, which must never change.
    const NAME: &'static str;

    /// Makes it so, once the player has been created and before there is a floor.
    fn apply(self, world: &mut World) -> Result<(), Refusal>;
}

type Apply = fn(&mut World, &Value) -> Result<(), Refusal>;

#[derive(Resource, Clone, Default)]
struct Options(BTreeMap<&'static str, Apply>);

pub(crate) fn add_option<T: SetupOption>(world: &mut World) {
    let apply: Apply = |world, value| {
        let unreadable = |why: serde_json::Error| {
            text!("bad-option", option = T::NAME, reason = why.to_string())
        };
        T::deserialize(value).map_err(unreadable)?.apply(world)
    };
    world.get_resource_or_init::<Options>().0.insert(T::NAME, apply);
}

impl Setup {
    /// The same with a plugin's choice.
    #[must_use]
    pub fn with<T: SetupOption>(mut self, option: T) -> Self {
        self.options.insert(T::NAME.into(), serde_json::to_value(option).unwrap_or_default());
        self
    }

    /// The same without a plugin's choice.
    #[must_use]
    pub fn without<T: SetupOption>(mut self) -> Self {
        self.options.remove(T::NAME);
        self
    }

    /// A plugin's choice, if it has been made.
    pub fn option<T: SetupOption>(&self) -> Option<T> {
        T::deserialize(self.options.get(T::NAME)?).ok()
    }

    /// Whether any plugin's choice has been made.
    pub fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    /// Applies the plugins' choices, in the order of their names.
    pub fn apply_options(&self, world: &mut World) -> Result<(), Refusal> {
        let known = world.get_resource::<Options>().cloned().unwrap_or_default().0;
        self.options.iter().try_for_each(|(name, value)| match known.get(name.as_str()) {
            Some(apply) => apply(world, value),
            None => Err(text!("no-such-option", option = name).into()),
        })
    }
}
