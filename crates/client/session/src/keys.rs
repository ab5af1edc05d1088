//! The names of the keys in force, for labels and hints.

use std::collections::BTreeMap;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<KeyNames>();
}

/// The first key or button of each action, on the device used last, by the action's stable name.
#[derive(Resource, Default, PartialEq)]
pub struct KeyNames(pub BTreeMap<String, String>);

impl KeyNames {
    /// The stable name of the action for the ability whose content suggests this key.
    pub fn ability_action(key: char) -> String {
        format!("ability_{}", key.to_ascii_lowercase())
    }

    /// Such as `O` for `explore`. It is empty if nothing is bound.
    pub fn of(&self, action: &str) -> &str {
        self.0.get(action).map_or("", String::as_str)
    }
}
