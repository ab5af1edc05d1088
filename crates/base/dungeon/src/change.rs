//! Terrain that changes in play, and what the player remembers of it.

use engine::prelude::*;
use engine::snapshot::Restored;

use crate::{Explored, Map, Terrain, in_sight, map, paths, sight};

/// The explored tiles that have changed out of sight, as the player last saw them.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Remembered(pub Vec<(Pos, Id<Terrain>)>);

/// Work done when the terrain of this floor has changed in play.
pub struct TerrainChanged;

impl TerrainChanged {
    /// Light and darkness follow the new terrain.
    pub const LIGHT: i32 = 61;
}

/// Gives tiles of this floor other terrain. Whoever calls it keeps the floor connected, and
/// walls nobody in.
pub fn change_terrain(world: &mut World, changes: &[(Pos, Id<Terrain>)]) {
    change(world, changes, true);
}

/// The same for a change that the player can tell without seeing it, such as a tide.
pub fn change_terrain_openly(world: &mut World, changes: &[(Pos, Id<Terrain>)]) {
    change(world, changes, false);
}

fn change(world: &mut World, changes: &[(Pos, Id<Terrain>)], remember: bool) {
    let (mut changed, mut reshaped) = (false, false);
    for &(tile, new) in changes {
        let Some(&old) = world.resource::<Map>().0.get(tile).filter(|&&old| old != new) else {
            continue;
        };
        let shape = |id| (world.table::<Terrain>()[id].walkable, world.table()[id].opaque);
        changed = true;
        reshaped |= shape(old) != shape(new);
        if remember && world.resource::<Explored>().0.has(tile) && !in_sight(world, tile) {
            let remembered = &mut world.resource_mut::<Remembered>().into_inner().0;
            if remembered.iter().all(|&(other, _)| other != tile) {
                remembered.push((tile, old));
            }
        }
        world.resource_mut::<Map>().0.set(tile, new);
    }
    if reshaped {
        for renew in [map::survey, paths::forget, sight::forget] {
            renew(world, &mut Restored);
        }
    }
    if changed {
        run_stages(world, TerrainChanged);
    }
    if reshaped {
        sight::look_around(world, world.pos_of(world.player()));
    }
}

/// Lets the player know some tiles as they are now, seen or not.
pub fn make_known(world: &mut World, tiles: &[Pos]) {
    let explored = &mut world.resource_mut::<Explored>().into_inner().0;
    tiles.iter().for_each(|&tile| explored.set(tile, true));
    world.resource_mut::<Remembered>().0.retain(|(tile, _)| !tiles.contains(tile));
}

/// Forgets the old look of the tiles that are in sight again.
pub(crate) fn notice(world: &mut World) {
    if world.resource::<Remembered>().0.iter().any(|&(tile, _)| in_sight(world, tile)) {
        let mut remembered = std::mem::take(&mut world.resource_mut::<Remembered>().0);
        remembered.retain(|&(tile, _)| !in_sight(world, tile));
        world.resource_mut::<Remembered>().0 = remembered;
    }
}
