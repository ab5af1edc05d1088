//! What the player has seen lying on the floor.

use engine::prelude::*;

use crate::{ItemVerb, ThingView};

pub(super) fn things(world: &World) -> Vec<ThingView> {
    let corpse = |(pos, look): (Pos, &Look)| ThingView {
        pos,
        look: look.clone(),
        item: None,
        portable: false,
        tempting: false,
        sign: false,
    };
    let item = |(pos, item): (Pos, &items::Item)| {
        let view = super::pack::lying(world, item);
        let portable = items::is_portable(world, item);
        let tempting = !item.left && view.verbs.contains(&ItemVerb::Devour);
        let look = view.look.clone();
        ThingView { pos, look, item: Some(view), portable, tempting, sign: false }
    };
    let coins = |(pos, count): (Pos, u32)| {
        let mut look = world.settings::<treasure::TreasureRules>().look.clone();
        look.name = format!("{} ×{count}", look.name).into();
        ThingView { pos, look, item: None, portable: true, tempting: false, sign: false }
    };
    let marks = super::haunting::signs(world).chain(creatures::corpses(world).map(corpse));
    marks
        .chain(treasure::heaps(world).map(coins))
        .chain(items::dropped_items(world).map(item))
        .collect()
}
