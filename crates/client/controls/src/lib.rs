//! Keys and mouse. The bindings live in one leafwing input map, and come out as
//! [`Intent`](session::Intent)s and as the lines of the controls screen.

mod action;
mod bindings;
mod help;
mod presses;
mod repeat;

use bevy::prelude::*;

/// Adds the bindings and everything that reads them.
pub fn plugin(app: &mut App) {
    app.add_plugins((bindings::plugin, presses::plugin, repeat::plugin, help::plugin));
}
