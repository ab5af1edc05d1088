//! Keys, mouse and gamepad. Presses are looked up in the [`Keymap`], and come out as
//! [`Intent`](session::Intent)s for the run and as [`MenuInput`]s for the focus ring.

mod action;
mod bindings;
mod defaults;
mod dispatcher;
mod heading;
mod key_names;
mod keyboard;
mod keymap;
mod mapping;
mod menu;
mod mouse;
mod pad;
mod reading;
mod rebinding;
mod repeat;

use bevy::prelude::*;
use reading::Reading;
use session::Phase;

pub use action::{Action, AddAction, AddedActions, Group};
pub use bindings::{Bindings, Device, Preset};
pub use keymap::Keymap;
pub use menu::{HintInput, MenuFocus, MenuInput};
pub use rebinding::{Rebinding, Slot};

static TEXT: rules::TextFile =
    rules::TextFile::new("controls", include_str!("../../../../assets/text/en/controls.ftl"));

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
