//! Items that monsters keep away from.

use combat::{Explained, add_explained};
use dungeon::Lying;
use engine::prelude::*;
use items::{Inventory, Item, PickedUp};

const CRUMBLE: i32 = PickedUp::UNLOCK + 10;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Scares>(app);
    app.add_stage(CRUMBLE, crumble);
}

/// On an item: no monster steps on it, or strikes whoever stands on it. It crumbles when it is picked
/// up for the second time.
#[content::documented]
#[derive(Deserialize)]
struct Scares;

impl Part for Scares {
    const NAME: &'static str = "scares";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

impl Explained for Scares {
    fn explain(&self, _: &World) -> Text {
        text!("scares")
    }
}

fn scares(world: &World, item: &Item) -> bool {
    world.table()[item.kind].parts.get::<Scares>().is_some()
}

/// Whether monsters keep off a tile.
pub(crate) fn is_shunned(world: &World, tile: Pos) -> bool {
    world.resource::<Lying<Item>>().all().any(|(pos, item)| pos == tile && scares(world, item))
}

fn crumble(world: &mut World, _: &mut PickedUp) {
    let (player, items) = (world.player(), Inventory::of(world, world.player()));
    let Some(index) = items.len().checked_sub(1).filter(|&last| scares(world, &items[last])) else {
        return;
    };
    if items[index].particulars.handled {
        let subject = items::remove(world, player, index).subject(world);
        Event::new("crumbled").about(subject).tell(world);
    } else {
        items::alter(world, player, index, |it| it.handled = true);
    }
}
