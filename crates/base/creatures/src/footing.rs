//! The ground on which a unit may be put, or may stumble.

use combat::SafeTile;
use dungeon::{Appearance, Map};
use engine::prelude::*;

/// Whether a tile is bare ground, on which nothing that the player knows of would hurt.
pub fn is_safe(world: &World, tile: Pos) -> bool {
    let Some(&terrain) = world.resource::<Map>().0.get(tile) else { return false };
    let own = &world.table()[terrain];
    let hurts = || {
        let (look, summary) = (own.look.clone(), Vec::new());
        ask(world, Appearance { terrain, look, sealed: false, danger: 0, summary }).danger > 0
    };
    own.is_ground()
        && ask(world, SafeTile { tile, safe: true }).safe
        && (own.parts.is_empty() || !hurts())
}

/// The safe, empty tiles that are one step from another.
pub fn safe_steps(world: &World, from: Pos) -> impl Iterator<Item = Pos> {
    from.neighbours().filter(move |&tile| {
        dungeon::can_step(world, from, tile)
            && dungeon::is_open(world, tile)
            && is_safe(world, tile)
    })
}

/// Whether a tile has ground all round it, so that whoever stands there is in nobody's way.
pub fn is_roomy(world: &World, tile: Pos) -> bool {
    let ground = dungeon::walkable(world);
    ground.has(tile) && tile.neighbours().all(|next| ground.has(next))
}
