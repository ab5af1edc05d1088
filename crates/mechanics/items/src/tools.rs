//! Items that hold an ability for a few uses.

use abilities::{Ability, Casting, Target};
use engine::prelude::*;

use crate::Inventory;

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<UseTool>();
}

/// The place in the inventory and the ability of a unit's equipped tool.
pub fn equipped_tool(world: &World, unit: Entity) -> Option<(usize, Id<Ability>)> {
    let mut equipped = Inventory::of(world, unit).iter().enumerate().filter(|(_, it)| it.equipped);
    equipped.find_map(|(index, item)| Some((index, world.table()[item.kind].ability?)))
}

struct UseTool(usize, Casting, Target);

impl Order for UseTool {
    const VERB: &'static str = "tool";
    const USAGE: &'static str = "tool [X,Y]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (index, ability) = equipped_tool(world, player).ok_or("No tool is equipped.")?;
        let (casting, target) = Casting::new(world, player, ability).plan(world, words)?;
        let quote = casting.quote(world, &target);
        Ok((Self(index, casting, target), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Self(index, casting, target) = self;
        casting.perform(world, &target);
        Inventory::change(world, player, |items| items[index].used += 1);
        let item = Inventory::of(world, player)[index].clone();
        if item.uses_left(world) == Some(0) {
            Inventory::change(world, player, |items| {
                items.remove(index);
                if let Some(next) = items.iter_mut().find(|next| next.kind == item.kind) {
                    next.equipped = true;
                }
            });
            let event = Event::new("broke").by(world, player).about(item.subject(world));
            event.with("worn_out", item.used > 1).tell(world);
        }
    }
}
