//! Floors on a grid, darkness, hidden doors and traps.

mod darkness;
mod grid;
mod secrets;
mod teleport;
mod traps;
mod variety;

pub use darkness::{darken, light_as_seen, unlit};
use engine::prelude::*;
pub use secrets::{CACHE, Secret, Tell, all_tells, hide, is_hidden, secrets, tells, would_search};
pub use teleport::teleport;
pub use traps::is_trap;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[
    ("grid_floors", |app| _ = app.add_plugins((grid::plugin, variety::plugin))),
    ("darkness", darkness::plugin),
    ("secrets", |app| _ = app.add_plugins((secrets::plugin, teleport::plugin, traps::plugin))),
];

/// The fewest and the most.
type Span<const MOST: i32> = (content::Number<0, MOST>, content::Number<0, MOST>);

fn roll<const MOST: i32>(dice: &mut engine::Dice, (least, most): Span<MOST>) -> i32 {
    dice.roll(least.get()..=most.get())
}

/// The four tiles that share a side with this one.
fn sides(pos: Pos) -> impl Iterator<Item = Pos> {
    pos.neighbours().take(4)
}

/// Such as "3 tiles".
fn tiles(count: i32) -> String {
    format!("{count} tile{}", if count == 1 { "" } else { "s" })
}
