//! Items that hold an ability for a few uses.

use abilities::{Ability, Casting, Target};
use engine::prelude::*;

use crate::{Inventory, ItemKind};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<UseTool>();
}

/// The place in the inventory and the ability of a unit's equipped tool.
pub fn equipped_tool(world: &World, unit: Entity) -> Option<(usize, Id<Ability>)> {
    let mut equipped = Inventory::of(world, unit).iter().enumerate().filter(|(_, it)| it.equipped);
    equipped.find_map(|(index, item)| Some((index, world.table()[item.kind].ability?)))
}

struct UseTool(Id<ItemKind>, Casting, Target);

impl Order for UseTool {
    const VERB: &'static str = "tool";
    const USAGE: &'static str = "tool [X,Y]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (index, ability) = equipped_tool(world, player).ok_or(text!("no-tool"))?;
        let (casting, target) = Casting::new(world, player, ability).plan(world, words)?;
        let quote = casting.quote(world, &target);
        Ok((Self(Inventory::of(world, player)[index].kind, casting, target), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Self(kind, casting, target) = self;
        casting.perform(world, &target);
        wear_down(world, player, kind);
    }
}

/// Spends one use of a kind of tool: the equipped one, or else the first. Its last use breaks it.
pub fn wear_down(world: &mut World, unit: Entity, kind: Id<ItemKind>) {
    wear_down_item(world, unit, &crate::Item::new(kind));
}

/// The same within the stack of one carried item.
pub fn wear_down_item(world: &mut World, unit: Entity, like: &crate::Item) {
    let (items, kind) = (Inventory::of(world, unit), like.kind);
    let of_kind = (0..items.len()).filter(|&index| items[index].is_with(like));
    let Some(index) = of_kind.min_by_key(|&index| !items[index].equipped) else { return };
    Inventory::change(world, unit, |items| items[index].used += 1);
    let item = Inventory::of(world, unit)[index].clone();
    if item.uses_left(world) == Some(0) && !world.table()[kind].stays_when_spent {
        Inventory::change(world, unit, |items| {
            items.remove(index);
            if let Some(next) = items.iter_mut().find(|next| next.is_with(like)) {
                next.equipped = item.equipped;
            }
        });
        let event = Event::new("broke").by(world, unit).about(item.subject(world));
        event.with("worn_out", item.used > 1).tell(world);
    }
}

/// Gives all of a unit's tools their uses back, and says how many had spent any.
pub fn recharge(world: &mut World, unit: Entity) -> usize {
    let worn = Inventory::of(world, unit).iter().filter(|item| item.used > 0).count();
    Inventory::change(world, unit, |items| items.iter_mut().for_each(|item| item.used = 0));
    worn
}
