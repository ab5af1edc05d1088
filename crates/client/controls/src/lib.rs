//! Keys, mouse and gamepad. Presses are looked up in the [`Keymap`], and come out as
//! [`Intent`](session::Intent)s for the run and as [`MenuInput`]s for the focus ring.

mod action;
mod bindings;
mod defaults;
mod heading;
mod key_names;
mod keyboard;
mod keymap;
mod menu;
mod mouse;
mod pad;
mod rebinding;
mod repeat;

use bevy::prelude::*;
use session::Phase;

pub use bindings::{Bindings, Device, Preset};
pub use keymap::{Entry, Keymap};
pub use menu::{HintInput, MenuFocus, MenuInput};
pub use rebinding::{Rebinding, Slot};

/// Adds the bindings and everything that reads them.
pub fn plugin(app: &mut App) {
    let order = (Reading::Mouse, Reading::Keyboard, Reading::Pad, Reading::Repeat);
    app.configure_sets(Update, order.chain().in_set(Phase::Input)).add_plugins((
        bindings::plugin,
        keymap::plugin,
        menu::plugin,
        rebinding::plugin,
        mouse::plugin,
        keyboard::plugin,
        pad::plugin,
        repeat::plugin,
    ));
}

/// The order in which the devices are read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reading {
    Mouse,
    Keyboard,
    Pad,
    Repeat,
}
