//! A pack of limited slots, dropping and throwing.

mod slots;
mod throwing;

use engine::prelude::*;
pub use slots::{PackRules, choose_underfoot, slots_used};
pub use throwing::thrown_summary;

/// Adds the limit, and the commands `drop`, `take` and `throw`.
pub fn plugin(app: &mut App) {
    app.add_plugins((slots::plugin, throwing::plugin));
}
