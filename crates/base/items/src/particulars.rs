//! What sets one item apart from others of its kind, and which items make a stack.

use engine::prelude::*;

use crate::{Inventory, Item};

/// What one item has that its kind does not say. Most have nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Particulars {
    /// Shared only by items that were found together, so that stacking tells nothing of the rest.
    pub batch: u32,
    /// Its enchantment. That of a weapon helps it to hit.
    pub plus: i32,
    /// A weapon's enchantment of damage.
    pub damage: i32,
    /// Its uses when new, if not those of its kind.
    pub uses: Option<u32>,
    /// Whether it will not come off.
    pub cursed: bool,
    /// Whether nothing can spoil it.
    pub protected: bool,
    /// Whether the player has yet to learn the numbers above.
    pub unstudied: bool,
    /// Whether the player has had it in hand, where that matters.
    pub handled: bool,
}

impl Item {
    /// Whether it would join a carried stack of the other.
    pub fn stacks_with(&self, other: &Self) -> bool {
        let own = Particulars { handled: other.particulars.handled, ..self.particulars };
        self.kind == other.kind && own == other.particulars
    }

    /// Whether two carried items are in the same stack.
    pub fn is_with(&self, other: &Self) -> bool {
        (self.kind, self.lot) == (other.kind, other.lot)
    }

    /// An id of its kind, made into that of its stack: `mace`, and for a second one `mace:2`.
    pub fn in_its_lot(&self, id: &'static str) -> &'static str {
        match self.lot {
            0 => id,
            lot => engine::lasting_name(format!("{id}:{}", u32::from(lot) + 1)).unwrap_or(id),
        }
    }
}

/// Adds an item to those carried: to its stack if there is one, and otherwise as a new one.
pub(crate) fn stow(items: &mut Vec<Item>, item: Item) {
    let is_free = |&lot: &u8| items.iter().all(|it| (it.kind, it.lot) != (item.kind, lot));
    let joined = items.iter().find(|it| item.stacks_with(it)).map(|it| it.lot);
    let lot = joined.or_else(|| (0..u8::MAX).find(is_free)).unwrap_or(u8::MAX);
    items.push(Item { lot, ..item });
}

/// Changes the particulars of a whole stack, which is that of the item at this place of the inventory.
pub fn alter(world: &mut World, unit: Entity, index: usize, change: impl Fn(&mut Particulars)) {
    Inventory::change(world, unit, |items| {
        let Some(first) = items.get(index).cloned() else { return };
        items.iter_mut().filter(|it| it.is_with(&first)).for_each(|it| change(&mut it.particulars));
    });
}
