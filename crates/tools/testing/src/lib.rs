//! What the tests of the mechanics share. It is only ever a dev-dependency, and it panics freely.

mod folders;
mod games;
mod kinds;
mod looking;
pub mod probes;

pub use folders::{entries, scenario_folders};
pub use games::{
    HAUNTED, LANDLESS, ROGUE, first_entered, new_game, play, scenario, seeds, stage, start, told,
    try_scenario, with_pack,
};
pub use kinds::CURSES;
pub use looking::{
    amount, disguised, enemies, first, has, is_worthless, of_kind, reachable, step_toward,
};
