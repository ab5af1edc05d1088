//! Enemies that sleep, wander and arrive late.

mod arrivals;
mod calling;
mod habits;
mod natives;
mod placid;
mod roaming;
mod worthless;

use engine::prelude::*;
pub use habits::LonerPlacement;
pub use natives::{Arrivals, Habit, Loners, Native, Wildlife, roll_health};

/// Adds the table of ordinary kinds, their habits, and latecomers.
pub fn plugin(app: &mut App) {
    app.add_plugins((natives::plugin, calling::plugin, worthless::plugin)).add_plugins((
        habits::plugin,
        placid::plugin,
        roaming::plugin,
        arrivals::plugin,
    ));
}
