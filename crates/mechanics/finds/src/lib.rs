//! Unknown things, the pack, gear and coins.

mod coins;
mod devouring;
mod effects;
mod gear;
mod loot;
mod pack;
mod sorts;
mod throwing;
mod unknown;
mod using;

pub use coins::{Purse, TreasureRules, drop_coins, heaps, take_coins, value};
pub use devouring::{can_devour, devoured_summary};
use engine::prelude::*;
pub use loot::{price, roll_find};
pub use pack::{PackRules, slots_used};
pub use sorts::{Find, Sort, Usage, sort_of};
pub use throwing::thrown_summary;
pub use unknown::{Disguise, can_identify, identify, identify_all, note_on, was_disguised_as};
pub use using::check_use;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[
    ("finds", finds),
    ("unknown", unknown::plugin),
    ("pack", pack),
    ("gear", gear::plugin),
    ("coins", coins::plugin),
];

fn finds(app: &mut App) {
    app.add_plugins((sorts::plugin, loot::plugin, using::plugin, effects::plugin));
    app.add_plugins(devouring::plugin);
}

fn pack(app: &mut App) {
    app.add_plugins((pack::plugin, throwing::plugin));
}
