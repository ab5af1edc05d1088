//! The parts, tactics and effects that enemies are made of. Nothing here knows a creature by its id.

mod bursting;
mod charging;
mod drinking;
mod guarding;
mod kin;
mod packs;
mod patterns;
mod rebuking;
mod rhythm;
mod spacing;
mod support;
mod wading;

use engine::prelude::*;

/// Adds what the generic curses are made of.
pub fn plugin(app: &mut App) {
    app.add_plugins((bursting::plugin, guarding::plugin, wading::plugin))
        .add_plugins((packs::plugin, rebuking::plugin))
        .add_plugins((charging::plugin, drinking::plugin, support::plugin))
        .add_plugins((patterns::plugin, rhythm::plugin, spacing::plugin));
}

/// Such as "1 turn" and "3 turns".
fn counted(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
