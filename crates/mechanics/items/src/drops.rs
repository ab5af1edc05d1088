//! What the dead drop, and picking it up.

use combat::{Death, Sheets};
use dungeon::{Entered, Lying, Witnessed};
use engine::prelude::*;
use engine::turn::CommandEnds;

use crate::{Inventory, Item, ItemKind, can_carry};

pub(crate) fn plugin(app: &mut App) {
    dungeon::add_lying::<Item>(app, "drops", 110);
    app.add_part::<Drops>()
        .add_stage(310, drop_items)
        .add_stage(10, |world, _: &mut Entered| pick_up(world))
        // A drop can also land under the player, and the player can be pushed onto one.
        .add_stage(10, |world, _: &mut CommandEnds| pick_up(world));
}

/// Items, each with its own chance. Every source's list is rolled.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Drops(pub Vec<(Id<ItemKind>, Fraction)>);

impl Part for Drops {
    const NAME: &'static str = "drops";
}

/// Work done when the player has picked an item up.
pub struct PickedUp(pub Id<ItemKind>);

/// The items on this floor that the player has seen.
pub fn dropped_items(world: &World) -> impl Iterator<Item = (Pos, &Item)> {
    world.resource::<Lying<Item>>().noticed()
}

fn drop_items(world: &mut World, death: &mut Death) {
    let lists = world.sheet(death.victim).parts::<Drops>();
    let chances: Vec<_> = lists.flat_map(|(_, drops)| drops.0.iter().copied()).collect();
    let fell = world.pos_of(death.victim);
    for (kind, chance) in chances {
        if random(world, "loot").chance(chance) {
            let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
            let (tile, item) =
                (dungeon::nearest(world, fell, plain).unwrap_or(fell), Item::new(kind));
            Event::new("dropped")
                .by(world, death.victim)
                .about(item.subject(world))
                .at(tile)
                .show(world);
            world.resource_mut::<Lying<Item>>().put(tile, item);
        }
    }
}

fn pick_up(world: &mut World) {
    let player = world.player();
    if !combat::is_alive(world, player) {
        return;
    }
    let mut lying = std::mem::take(&mut *world.resource_mut::<Lying<Item>>());
    let found = lying.take(world.pos_of(player), |item| can_carry(world, player, item.kind));
    *world.resource_mut() = lying;
    for item in found {
        let kind = item.kind;
        Event::new("picked_up").by(world, player).about(item.subject(world)).tell(world);
        Inventory::change(world, player, |items| items.push(item));
        run_stages(world, PickedUp(kind));
    }
}
