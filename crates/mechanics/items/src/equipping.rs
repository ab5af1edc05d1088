//! Putting items in their slots and taking them out, which takes no time.

use engine::prelude::*;

use crate::{Inventory, ItemKind};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Equip>().add_order::<Unequip>();
}

fn check_slot(world: &World, unit: Entity, kind: Id<ItemKind>) -> Result<(), Refusal> {
    let item = &world.table()[kind];
    let slot = item.slot.ok_or_else(|| format!("{} cannot be equipped.", item.look.name))?;
    world.table()[slot].tag.map_or(Ok(()), |tag| engine::allows(world, unit, tag.as_str()))
}

fn set_equipped(world: &mut World, unit: Entity, index: usize, equipped: bool) {
    let subject = Inventory::of(world, unit)[index].subject(world);
    Inventory::change(world, unit, |items| items[index].equipped = equipped);
    let kind = if equipped { "equipped" } else { "unequipped" };
    Event::new(kind).by(world, unit).about(subject).tell(world);
}

/// Takes off whatever is in a slot that the unit may no longer use.
pub fn unequip_forbidden(world: &mut World, unit: Entity) {
    for (index, item) in Inventory::of(world, unit).to_vec().into_iter().enumerate() {
        if item.equipped && check_slot(world, unit, item.kind).is_err() {
            set_equipped(world, unit, index, false);
        }
    }
}

struct Equip(usize);

impl Order for Equip {
    const VERB: &'static str = "equip";
    const USAGE: &'static str = "equip ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let kind = words.id::<ItemKind>(world)?;
        let index = Inventory::of(world, player).iter().position(|item| item.kind == kind);
        let index =
            index.ok_or_else(|| format!("You have no {}.", world.table()[kind].look.name))?;
        check_slot(world, player, kind)?;
        Ok((Self(index), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (items, kinds) = (Inventory::of(world, player), world.table::<ItemKind>());
        let slot = kinds[items[self.0].kind].slot;
        match items.iter().position(|item| item.equipped && kinds[item.kind].slot == slot) {
            Some(same) if same == self.0 => return,
            Some(other) => set_equipped(world, player, other, false),
            None => {}
        }
        set_equipped(world, player, self.0, true);
    }
}

struct Unequip(usize);

impl Order for Unequip {
    const VERB: &'static str = "unequip";
    const USAGE: &'static str = "unequip ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let kind = words.id::<ItemKind>(world)?;
        let index =
            Inventory::of(world, player).iter().position(|it| it.equipped && it.kind == kind);
        let index = index.ok_or(format!("No {} is equipped.", world.table()[kind].look.name))?;
        Ok((Self(index), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        set_equipped(world, player, self.0, false);
    }
}
