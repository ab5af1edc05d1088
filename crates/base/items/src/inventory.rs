//! What a unit carries.

use std::sync::Arc;

use abilities::Ability;
use combat::{SheetBuilder, Sheets, health, refresh, set_health};
use content::Number;
use engine::prelude::*;

use crate::Equipped;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<ItemKind>()
        .add_lint(lint_keys)
        .add_section::<Slot>()
        .add_part::<Carries>()
        .save_component::<Inventory>("inventory")
        .save_component::<Overdrawn>("overdrawn")
        .add_answer(SheetBuilder::EQUIPMENT, add_equipment);
}

/// What can be carried.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// Where it is equipped. Without one it is only carried.
    #[serde(default)]
    pub slot: Option<Id<Slot>>,
    /// What it gives whoever has it equipped.
    #[serde(default)]
    pub parts: Parts,
    /// Makes it a tool, which uses this ability.
    #[serde(default)]
    pub ability: Option<Id<Ability>>,
    /// How often a tool can be used before it breaks.
    #[serde(default)]
    uses: Count,
    /// Whether a tool stays, and does nothing, once its uses are spent.
    #[serde(default)]
    pub stays_when_spent: bool,
    /// Whether even a clan without the `carries` part picks it up, as with a key.
    #[serde(default)]
    pub anyone_carries: bool,
    /// Whether any clan takes it, and has its parts without equipping it.
    #[serde(default)]
    pub keepsake: bool,
}

impl ItemKind {
    /// Whether it is part of a story, so that it takes no room and cannot be parted with.
    pub fn is_bound(&self) -> bool {
        self.anyone_carries || self.keepsake
    }
}

impl Definition for ItemKind {
    const SECTION: &'static str = "items";
    const NOUN: &'static str = "item";

    fn holder(has: &dyn Fn(&str) -> bool) -> Holder {
        if has("slot") || has("keepsake") { Holder::Gear } else { Holder::Item }
    }
}

/// The places in which items are equipped.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    /// What the inventory calls it.
    pub name: Text,
    /// Whatever forbids this tag also empties the slot.
    #[serde(default)]
    pub(crate) tag: Option<Id<Tag>>,
    /// How many items of different kinds it takes at once.
    #[serde(default)]
    pub holds: Number<1, 10>,
    /// Whether filling or emptying it takes a turn.
    #[serde(default)]
    pub takes_turn: bool,
    /// Whether a new item takes the place of the old; true if left out. If not, that must come off first.
    #[serde(default = "yes")]
    pub swaps: bool,
}

fn yes() -> bool {
    true
}

impl Definition for Slot {
    const SECTION: &'static str = "slots";
    const NOUN: &'static str = "slot";
}

/// Lets a clan carry, equip and buy items.
#[content::documented]
#[derive(Deserialize)]
pub struct Carries;

impl Part for Carries {
    const NAME: &'static str = "carries";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

/// One item.
#[derive(Clone, Serialize, Deserialize)]
pub struct Item {
    /// What it is.
    pub kind: Id<ItemKind>,
    /// Whether it is in its slot.
    pub equipped: bool,
    /// How often it has been used.
    pub used: u32,
    /// Whether the player put it down, and so walks over it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// What sets it apart from others of its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub particulars: crate::Particulars,
    /// Which of the carried stacks of its kind it is in, from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lot: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Item {
    /// An unused item that is not equipped.
    pub fn new(kind: Id<ItemKind>) -> Self {
        Self {
            kind,
            equipped: false,
            used: 0,
            left: false,
            particulars: Default::default(),
            lot: 0,
        }
    }

    /// The uses that a tool has left.
    pub fn uses_left(&self, world: &World) -> Option<u32> {
        let kind = &world.table()[self.kind];
        let uses = self.particulars.uses.unwrap_or(kind.uses.unsigned());
        kind.ability.map(|_| uses.saturating_sub(self.used))
    }
}

/// A unit's items, in the order in which it got them.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Inventory(Vec<Item>);

impl Inventory {
    /// What a unit carries.
    pub fn of(world: &World, unit: Entity) -> &[Item] {
        world.get::<Self>(unit).map_or(&[], |inventory| &inventory.0)
    }

    pub(crate) fn change(world: &mut World, unit: Entity, change: impl FnOnce(&mut Vec<Item>)) {
        let (had, most) = (health(world, unit), world.stats(unit).health);
        change(&mut world.entity_mut(unit).entry::<Self>().or_default().get_mut().0);
        refresh(world, unit);
        let gained = world.stats(unit).health - most;
        if gained != 0 && had > 0 {
            let owed = world.entity_mut(unit).take::<Overdrawn>().map_or(0, |it| it.0);
            let repaid = owed.min(gained.max(0));
            let due = had + gained - repaid;
            set_health(world, unit, due.max(1));
            if let owed @ 1.. = owed - repaid + (1 - due).max(0) {
                world.entity_mut(unit).insert(Overdrawn(owed));
            }
        }
    }
}

/// The health that gear could not take with it, since taking it off never kills. The next gear
/// brings that much less, or changing it would heal.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Overdrawn(i32);

/// Whether a unit carries ordinary items.
pub fn has_pack(world: &World, unit: Entity) -> bool {
    world.sheet(unit).has::<Carries>()
}

/// Whether a unit can have an item of this kind.
pub fn can_carry(world: &World, unit: Entity, kind: Id<ItemKind>) -> bool {
    world.sheet(unit).has::<Carries>() || world.table()[kind].is_bound()
}

/// Has a unit room for one more item of a kind that it can carry?
pub struct Room {
    /// Who would take it.
    pub unit: Entity,
    /// What it is.
    pub item: Item,
    /// Set by an answer that finds none.
    pub refusal: Option<Refusal>,
}

impl Room {
    /// A full inventory is refused.
    pub const LIMIT: i32 = 0;
}

/// Refuses unless a unit could take an item of this kind now.
pub fn check_room(world: &World, unit: Entity, kind: Id<ItemKind>) -> Result<(), Refusal> {
    check_room_for(world, unit, &Item::new(kind))
}

/// The same for one item, which may not stack with others of its kind.
pub fn check_room_for(world: &World, unit: Entity, item: &Item) -> Result<(), Refusal> {
    if !can_carry(world, unit, item.kind) {
        return Err(text!("cannot-carry").into());
    }
    ask(world, Room { unit, item: item.clone(), refusal: None }).refusal.map_or(Ok(()), Err)
}

/// Work done when a new character has its starting item. A scenario's gets only what it lists.
pub struct StartingGear(pub Entity);

impl StartingGear {
    /// Mechanics add their starting supplies.
    pub const SUPPLIES: i32 = 0;
}

/// Whether an item of this kind has a slot, with room in it.
pub fn slot_is_free(world: &World, unit: Entity, kind: Id<ItemKind>) -> bool {
    let slot = world.table()[kind].slot;
    let fills = |item: &&Item| item.equipped && world.table()[item.kind].slot == slot;
    let worn = || Inventory::of(world, unit).iter().filter(fills);
    slot.is_some_and(|slot| worn().count() < world.table()[slot].holds.get() as usize)
        && worn().all(|item| item.kind != kind)
}

/// Gives a unit a new item.
pub fn give(world: &mut World, unit: Entity, kind: Id<ItemKind>, equipped: bool) {
    give_item(world, unit, Item { equipped, ..Item::new(kind) });
}

/// Gives a unit an item as it is.
pub fn give_item(world: &mut World, unit: Entity, item: Item) {
    let Item { kind, equipped, .. } = item;
    Inventory::change(world, unit, |items| crate::particulars::stow(items, item));
    if equipped {
        run_stages(world, Equipped(unit, kind));
    }
}

/// Takes out the item at a place of a unit's inventory.
pub fn remove(world: &mut World, unit: Entity, index: usize) -> Item {
    let item = Inventory::of(world, unit)[index].clone();
    Inventory::change(world, unit, |items| _ = items.remove(index));
    Item { equipped: false, lot: 0, ..item }
}

/// The place of the item of a kind that a unit would miss least: a spare one, if it has any.
pub fn spare(world: &World, unit: Entity, kind: Id<ItemKind>) -> Option<usize> {
    let items = Inventory::of(world, unit);
    let of_kind = (0..items.len()).filter(|&index| items[index].kind == kind);
    of_kind.min_by_key(|&index| items[index].equipped)
}

/// The same within the stack of one carried item.
pub fn spare_of(world: &World, unit: Entity, item: &Item) -> Option<usize> {
    let items = Inventory::of(world, unit);
    let stack = (0..items.len()).filter(|&index| items[index].is_with(item));
    stack.min_by_key(|&index| items[index].equipped)
}

/// Takes one item of a kind from a unit: a spare one, if it has any.
pub fn take(world: &mut World, unit: Entity, kind: Id<ItemKind>) {
    spare(world, unit, kind).inspect(|&index| _ = remove(world, unit, index));
}

fn add_equipment(world: &World, builder: &mut SheetBuilder) {
    for item in Inventory::of(world, builder.unit) {
        let kind = &world.table()[item.kind];
        if item.equipped || kind.keepsake {
            match world.resource::<crate::Disguises>().0.get(&item.kind) {
                Some((_, look)) => builder.add_secret(look, &kind.parts),
                None => builder.add(&kind.look, &kind.parts),
            }
        }
    }
}

fn lint_keys(world: &World, warnings: &mut Vec<content::Warning>) {
    let tools = std::collections::BTreeSet::from_iter(
        world.table::<ItemKind>().iter().filter_map(|(_, it)| it.ability),
    );
    for (id, ability) in world.table::<Ability>().iter().filter(|(id, _)| !tools.contains(id)) {
        warnings.extend(ability.key_warning(world, id, |key| key == Ability::TOOL_KEY));
    }
}
