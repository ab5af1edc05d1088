//! Items: finding, carrying, equipping and using them.

mod drops;
mod equipping;
mod gear;
mod inventory;
mod tools;

pub use drops::{Drops, PickedUp, dropped_items};
use engine::prelude::*;
pub use equipping::unequip_forbidden;
pub use inventory::{
    Carries, Inventory, Item, ItemKind, Slot, can_carry, give, slot_is_free, take,
};
pub use tools::equipped_tool;

/// Adds items, inventories, drops, armour, weapons and tools.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        inventory::plugin,
        gear::plugin,
        equipping::plugin,
        drops::plugin,
        tools::plugin,
    ));
}
