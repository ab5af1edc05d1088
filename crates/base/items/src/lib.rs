//! Items: finding, carrying, equipping and using them.

mod disguise;
mod drops;
mod equipping;
mod gear;
mod inventory;
mod money;
mod particulars;
mod revealing;
mod tools;
mod underfoot;

pub use disguise::{Disguises, carried, name_of};
pub use drops::{Drops, PickedUp, dropped_items, is_portable, lay, lift, pick_up, resting_place};
use engine::prelude::*;
pub use equipping::{Equipped, Release, check_equip, check_release, unequip_forbidden};
pub use inventory::{
    Carries, Inventory, Item, ItemKind, Room, Slot, StartingGear, can_carry, check_room,
    check_room_for, give, give_item, has_pack, remove, slot_is_free, spare, spare_of, take,
};
pub use money::{CoinsDropped, CoinsTaken};
pub use particulars::{Particulars, alter};
pub use revealing::{Revealed, Tried, give_away, reveal, try_out};
pub use tools::{equipped_tool, recharge, wear_down, wear_down_item};
pub use underfoot::{choose_underfoot, underfoot};

static TEXT: TextFile =
    TextFile::new("items", include_str!("../../../../assets/text/en/items.ftl"));

static MESSAGES: TextFile =
    TextFile::new("messages/items", include_str!("../../../../assets/text/en/messages/items.ftl"));

/// Drops, the inventory, equipment and tools.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        inventory::plugin,
        disguise::plugin,
        gear::plugin,
        equipping::plugin,
        drops::plugin,
        tools::plugin,
    ));
}
