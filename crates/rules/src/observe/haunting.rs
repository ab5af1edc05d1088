//! What the player knows of territories, omens and signs.

use dungeon::Explored;
use engine::prelude::*;

use super::has_mechanic;
use crate::{OmenView, TerritoryView, ThingView};

pub(super) fn territory(world: &World) -> Option<TerritoryView> {
    let id = has_mechanic(world, "territories").then(|| territories::here(world))??;
    Some(TerritoryView { id: id.to_string(), look: world.table()[id].look.clone() })
}

pub(super) fn omens(world: &World) -> Vec<OmenView> {
    let pending = if has_mechanic(world, "telegraphs") { telegraphs::pending(world) } else { &[] };
    let explored = &world.resource::<Explored>().0;
    let view = |omen: &telegraphs::Telegraph| {
        let (id, look) = omen.look(world);
        OmenView {
            id: id.into(),
            look: look.clone(),
            tiles: omen.tiles.iter().copied().filter(|&tile| explored.has(tile)).collect(),
            turns: omen.turns_left(world),
            damage: omen.damage(world),
        }
    };
    pending.iter().filter(|omen| omen.is_noticed(world)).map(view).collect()
}

pub(super) fn signs(world: &World) -> impl Iterator<Item = ThingView> {
    let signs =
        has_mechanic(world, "telegraphs").then(|| telegraphs::signs(world)).into_iter().flatten();
    signs.map(|(pos, look)| ThingView {
        pos,
        look: look.clone(),
        item: None,
        portable: false,
        tempting: false,
        sign: true,
    })
}
