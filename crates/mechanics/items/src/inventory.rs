//! What a unit carries.

use std::sync::Arc;

use abilities::Ability;
use combat::{Draft, Sheets, refresh};
use engine::Subject;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<ItemKind>()
        .add_section::<Slot>()
        .add_part::<Carries>()
        .save_component::<Inventory>("inventory")
        .add_answer(40, add_equipment);
}

/// A kind of item.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    /// Its name and icon.
    pub look: Arc<Look>,
    /// Where it is equipped, if it can be.
    #[serde(default)]
    pub slot: Option<Id<Slot>>,
    /// What it gives whoever has it equipped.
    #[serde(default)]
    pub parts: Parts,
    /// What it does when it is used as a tool.
    #[serde(default)]
    pub ability: Option<Id<Ability>>,
    /// How often a tool can be used.
    #[serde(default)]
    uses: Count,
    /// Whether even a unit with no inventory takes it.
    #[serde(default)]
    pub anyone_carries: bool,
    /// Whether anyone takes it, and has its parts without equipping it.
    #[serde(default)]
    pub keepsake: bool,
}

impl Definition for ItemKind {
    const SECTION: &'static str = "items";
    const NOUN: &'static str = "item";
}

/// A place for one equipped item.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    /// What it is called.
    pub name: String,
    /// The tag of using it, by which a vow forbids it.
    #[serde(default)]
    pub(crate) tag: Option<Id<Tag>>,
}

impl Definition for Slot {
    const SECTION: &'static str = "slots";
    const NOUN: &'static str = "slot";
}

/// Lets a unit carry and equip items.
#[derive(Deserialize)]
pub struct Carries;

impl Part for Carries {
    const NAME: &'static str = "carries";
}

/// One item.
#[derive(Clone, Serialize, Deserialize)]
pub struct Item {
    /// What it is.
    pub kind: Id<ItemKind>,
    /// Whether it is in its slot.
    pub equipped: bool,
    /// How often it has been used.
    pub(crate) used: u32,
}

impl Item {
    /// An unused item that is not equipped.
    pub fn new(kind: Id<ItemKind>) -> Self {
        Self { kind, equipped: false, used: 0 }
    }

    /// The uses that a tool has left.
    pub fn uses_left(&self, world: &World) -> Option<u32> {
        let kind = &world.table()[self.kind];
        kind.ability.map(|_| kind.uses.unsigned().saturating_sub(self.used))
    }

    /// How events name it.
    pub fn subject(&self, world: &World) -> Subject {
        Subject::of(self.kind, self.observed(world))
    }

    /// What the player takes it for. Every name and picture of an item comes from here.
    pub fn observed<'w>(&self, world: &'w World) -> &'w Look {
        &world.table()[self.kind].look
    }
}

/// A unit's items, in the order in which it got them.
#[derive(Component, Default, Serialize, Deserialize)]
pub struct Inventory(Vec<Item>);

impl Inventory {
    /// What a unit carries.
    pub fn of(world: &World, unit: Entity) -> &[Item] {
        world.get::<Self>(unit).map_or(&[], |inventory| &inventory.0)
    }

    pub(crate) fn change(world: &mut World, unit: Entity, change: impl FnOnce(&mut Vec<Item>)) {
        change(&mut world.entity_mut(unit).entry::<Self>().or_default().get_mut().0);
        refresh(world, unit);
    }
}

/// Whether a unit can have an item of this kind.
pub fn can_carry(world: &World, unit: Entity, kind: Id<ItemKind>) -> bool {
    let kind = &world.table()[kind];
    world.sheet(unit).has::<Carries>() || kind.anyone_carries || kind.keepsake
}

/// Whether an item of this kind has a slot, with nothing in it.
pub fn slot_is_free(world: &World, unit: Entity, kind: Id<ItemKind>) -> bool {
    let slot = world.table()[kind].slot;
    let fills = |item: &Item| item.equipped && world.table()[item.kind].slot == slot;
    slot.is_some() && !Inventory::of(world, unit).iter().any(fills)
}

/// Gives a unit a new item.
pub fn give(world: &mut World, unit: Entity, kind: Id<ItemKind>, equipped: bool) {
    Inventory::change(world, unit, |items| items.push(Item { equipped, ..Item::new(kind) }));
}

/// Takes one item of a kind from a unit: a spare one, if it has any.
pub fn take(world: &mut World, unit: Entity, kind: Id<ItemKind>) {
    Inventory::change(world, unit, |items| {
        let of_kind = (0..items.len()).filter(|&index| items[index].kind == kind);
        if let Some(index) = of_kind.min_by_key(|&index| items[index].equipped) {
            items.remove(index);
        }
    });
}

fn add_equipment(world: &World, draft: &mut Draft) {
    for item in Inventory::of(world, draft.unit) {
        let kind = &world.table()[item.kind];
        if item.equipped || kind.keepsake {
            draft.add(&kind.look, &kind.parts);
        }
    }
}
