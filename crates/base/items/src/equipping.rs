//! Putting items in their slots and taking them out.

use engine::prelude::*;

use crate::Item;
use crate::{Inventory, ItemKind, carried, name_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Equip>().add_order::<Unequip>();
}

/// Work done when a unit has an item in its slot, before that is reported.
pub struct Equipped(pub Entity, pub Id<ItemKind>);

impl Equipped {
    /// The item may become known.
    pub const IDENTIFY: i32 = 0;
    /// The item takes effect on its wearer.
    pub const EFFECTS: i32 = 10;
}

/// Can a unit take this equipped item off?
pub struct Release {
    /// Who wears it.
    pub unit: Entity,
    /// What it is.
    pub item: Item,
    /// Set by an answer that keeps it on.
    pub refusal: Option<Refusal>,
}

impl Release {
    /// An item that will not come off is refused.
    pub const STUCK: i32 = 0;
}

/// Refuses if the item at this place of the inventory is equipped, and will not come off.
pub fn check_release(world: &World, unit: Entity, index: usize) -> Result<(), Refusal> {
    let item = &Inventory::of(world, unit)[index];
    let asked =
        item.equipped.then(|| ask(world, Release { unit, item: item.clone(), refusal: None }));
    asked.and_then(|release| release.refusal).map_or(Ok(()), Err)
}

fn check_slot(world: &World, unit: Entity, index: usize) -> Result<(), Refusal> {
    let item = &Inventory::of(world, unit)[index];
    let unfit = || text!("cannot-equip", item = &item.observed(world).name);
    let slot = world.table()[item.kind].slot.ok_or_else(unfit)?;
    world.table()[slot].tag.map_or(Ok(()), |tag| engine::allows(world, unit, tag.as_str()))
}

/// What changing the contents of an item's slot costs.
fn quote(world: &World, unit: Entity, index: usize) -> Result<Quote, Refusal> {
    let slot = world.table()[Inventory::of(world, unit)[index].kind].slot;
    match slot.is_some_and(|slot| world.table()[slot].takes_turn) {
        true => permit(world, unit, []).map(|()| Quote::turn()),
        false => Ok(Quote::free()),
    }
}

fn set_equipped(world: &mut World, unit: Entity, index: usize, equipped: bool) {
    Inventory::change(world, unit, |items| items[index].equipped = equipped);
    let item = Inventory::of(world, unit)[index].clone();
    if equipped {
        run_stages(world, Equipped(unit, item.kind));
    }
    let kind = if equipped { "equipped" } else { "unequipped" };
    Event::new(kind).by(world, unit).about(item.subject(world)).tell(world);
}

/// Takes off whatever is in a slot that the unit may no longer use.
pub fn unequip_forbidden(world: &mut World, unit: Entity) {
    for index in 0..Inventory::of(world, unit).len() {
        if Inventory::of(world, unit)[index].equipped && check_slot(world, unit, index).is_err() {
            set_equipped(world, unit, index, false);
        }
    }
}

enum Equip {
    Already,
    /// The item, and the one that makes way for it.
    Put(usize, Option<usize>),
}

/// Says why the item at this place of the inventory cannot be equipped now.
pub fn check_equip(world: &World, unit: Entity, index: usize) -> Result<(), Refusal> {
    Equip::of(world, unit, index).map(drop)
}

impl Equip {
    fn of(world: &World, player: Entity, index: usize) -> Result<(Self, Quote), Refusal> {
        check_slot(world, player, index)?;
        let (items, kinds) = (Inventory::of(world, player), world.table::<ItemKind>());
        if items[index].equipped {
            return Ok((Self::Already, Quote::free()));
        }
        items[index].check_foreseeable(world)?;
        let slot = kinds[items[index].kind].slot;
        let shares =
            |&other: &usize| items[other].equipped && kinds[items[other].kind].slot == slot;
        let worn: Vec<usize> = (0..items.len()).filter(shares).collect();
        let room = slot.map_or(1, |slot| world.table()[slot].holds.get() as usize);
        let loose = worn.iter().find(|&&other| check_release(world, player, other).is_ok());
        let ousted = loose.or(worn.first()).copied().filter(|_| worn.len() >= room);
        ousted.map_or(Ok(()), |other| check_release(world, player, other))?;
        if let Some(other) = ousted.filter(|_| slot.is_some_and(|it| !world.table()[it].swaps)) {
            return Err(text!("take-off-first", item = &items[other].observed(world).name).into());
        }
        Ok((Self::Put(index, ousted), quote(world, player, index)?))
    }
}

impl Order for Equip {
    const VERB: &'static str = "equip";
    const USAGE: &'static str = "equip ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        Self::of(world, player, carried(world, player, words)?)
    }

    fn execute(self, world: &mut World, player: Entity) {
        if let Self::Put(index, ousted) = self {
            ousted.inspect(|&other| set_equipped(world, player, other, false));
            set_equipped(world, player, index, true);
        }
    }
}

struct Unequip(usize);

impl Order for Unequip {
    const VERB: &'static str = "unequip";
    const USAGE: &'static str = "unequip ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let word = words.word()?;
        let mut items = Inventory::of(world, player).iter();
        let Some(index) = items.position(|it| it.equipped && it.id(world) == word) else {
            return Err(text!("not-equipped", item = name_of(world, word)?).into());
        };
        check_release(world, player, index)?;
        Ok((Self(index), quote(world, player, index)?))
    }

    fn execute(self, world: &mut World, player: Entity) {
        set_equipped(world, player, self.0, false);
    }
}
