//! Items, and what equipping them does.

mod gear;
mod inventory;

use engine::prelude::*;
pub use inventory::{Carries, Inventory, Item, ItemKind, Slot, give};

/// Adds items, inventories, armour and weapons.
pub fn plugin(app: &mut App) {
    app.add_plugins((inventory::plugin, gear::plugin));
}
