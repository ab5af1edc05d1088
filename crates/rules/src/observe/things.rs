//! What the player has seen lying on the floor.

use engine::prelude::*;

use crate::ThingView;

pub(super) fn things(world: &World) -> Vec<ThingView> {
    let corpse = |(pos, look): (Pos, &Look)| ThingView {
        pos,
        look: look.clone(),
        item: None,
        portable: false,
        sign: false,
    };
    let item = |(pos, item): (Pos, &items::Item)| {
        let view = super::player::item(world, item);
        let portable = items::can_carry(world, world.player(), item.kind);
        ThingView { pos, look: view.look.clone(), item: Some(view), portable, sign: false }
    };
    let marks = super::haunting::signs(world).chain(creatures::corpses(world).map(corpse));
    marks.chain(items::dropped_items(world).map(item)).collect()
}
