//! The parts, tactics and effects that enemies are made of. Nothing here knows a creature by its id.

mod aquatic;
mod bursting;
mod charging;
mod energy_drain;
mod flanking;
mod guarding;
mod kin;
mod patterns;
mod reflecting;
mod spacing;
mod support;
mod timed_tactics;

use engine::prelude::*;

/// Adds what the generic curses are made of.
pub const MECHANIC: Mechanic =
    Mechanic::new("monster_traits", plugin).needing(&["spawn_groups", "telegraphs"]);

fn plugin(app: &mut App) {
    app.add_plugins((bursting::plugin, guarding::plugin, aquatic::plugin))
        .add_plugins((flanking::plugin, reflecting::plugin))
        .add_plugins((charging::plugin, energy_drain::plugin, support::plugin))
        .add_plugins((patterns::plugin, timed_tactics::plugin, spacing::plugin));
}

/// Such as "1 turn" and "3 turns".
fn counted(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
