//! What a unit carries.

use std::sync::Arc;

use combat::{Draft, refresh};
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
}

impl Item {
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
}

/// Gives a unit an item, equipped if its slot is empty.
pub fn give(world: &mut World, unit: Entity, kind: Id<ItemKind>) {
    let slot = world.table()[kind].slot;
    let fills = |item: &Item| item.equipped && world.table()[item.kind].slot == slot;
    let equipped = slot.is_some() && !Inventory::of(world, unit).iter().any(fills);
    world
        .entity_mut(unit)
        .entry::<Inventory>()
        .or_default()
        .get_mut()
        .0
        .push(Item { kind, equipped });
    refresh(world, unit);
}

fn add_equipment(world: &World, draft: &mut Draft) {
    for item in Inventory::of(world, draft.unit).iter().filter(|item| item.equipped) {
        let kind = &world.table()[item.kind];
        draft.add(&kind.look, &kind.parts);
    }
}
