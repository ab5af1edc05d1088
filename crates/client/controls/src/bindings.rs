//! The player's own choices of keys and buttons.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::label;
use serde::{Deserialize, Serialize};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>().init_resource::<Device>();
}

/// What the player has changed, by each action's stable name. An action that is missing keeps its
/// default, and a name that is unknown is ignored.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// The keys that the changes start from.
    pub preset: Preset,
    /// Keys, named as the controls screen shows them.
    pub keys: BTreeMap<String, Vec<String>>,
    /// Gamepad buttons, named likewise.
    pub buttons: BTreeMap<String, Vec<String>>,
}

impl Bindings {
    /// How many of these changes `other` lacks.
    pub fn lost_in(&self, other: &Self) -> usize {
        let keys = self.keys.keys().filter(|it| !other.keys.contains_key(*it));
        keys.chain(self.buttons.keys().filter(|it| !other.buttons.contains_key(*it))).count()
    }

    /// Gives an action just these keys or buttons.
    pub fn set(&mut self, action: &str, device: Device, inputs: Vec<String>) {
        let changed = match device {
            Device::Keyboard => &mut self.keys,
            Device::Pad => &mut self.buttons,
        };
        changed.insert(action.to_owned(), inputs);
    }
}

/// A whole layout of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// The eight keys around K.
    Laptop,
    /// H, J, K and L, with Y, U, B and N.
    Vi,
    /// Those, and the letters of Rogue's own commands.
    Rogue,

    /// The arrows, and the numpad with NumLock on or off.
    #[default]
    #[serde(other)]
    Numpad,
}

impl Preset {
    /// In the order of the list of controls.
    pub const ALL: [Self; 4] = [Self::Numpad, Self::Laptop, Self::Vi, Self::Rogue];

    /// Its name.
    pub fn title(self) -> &'static str {
        match self {
            Self::Numpad => label!("preset-numpad"),
            Self::Laptop => label!("preset-laptop"),
            Self::Vi => label!("preset-vi"),
            Self::Rogue => label!("preset-rogue"),
        }
    }
}

/// Something to press. As a resource, the one that was used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard, and the mouse beside it.
    #[default]
    Keyboard,
    /// A gamepad.
    Pad,
}
