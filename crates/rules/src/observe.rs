//! Filling an [`Observation`] from the world.

mod player;
mod unit;

use dungeon::{Explored, Map, Terrain, Tower, TowerRules, in_sight};
use engine::prelude::*;
use engine::{Clock, Grid};
pub(crate) use player::item;

use crate::{MapView, Observation, TerrainView, ThingView};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sight {
    Player,
    Everything,
}

pub(crate) fn observe(world: &World, sight: Sight) -> Observation {
    let clock = world.resource::<Clock>();
    let shown = |&unit: &Entity| sight == Sight::Everything || in_sight(world, world.pos_of(unit));
    let corpses =
        creatures::corpses(world).map(|(pos, look)| ThingView { pos, look: look.clone() });
    Observation {
        seed: *world.resource(),
        turn: clock.turn,
        floor: world.resource::<Tower>().floor,
        floors: world.settings::<TowerRules>().floors.unsigned(),
        outcome: clock.outcome(),
        cause: clock.cause().map(String::from),
        player: player::player(world),
        units: world.units().skip(1).filter(shown).map(|it| unit::unit(world, it)).collect(),
        things: corpses.collect(),
        map: map(world, sight),
    }
}

fn map(world: &World, sight: Sight) -> MapView {
    let (terrain, explored) = (&world.resource::<Map>().0, &world.resource::<Explored>().0);
    let mut visible = terrain.map(|_| false);
    let eye = world.pos_of(world.player());
    dungeon::tiles_seen_from(world, eye, i32::MAX).for_each(|tile| visible.set(tile, true));

    // Only the kinds that were seen are listed, so the list tells nothing of the rest.
    let mut kinds: Vec<Id<Terrain>> = Vec::new();
    let tiles = Grid::from_fn(terrain.width(), terrain.height(), |tile| {
        let id = *terrain.get(tile).filter(|_| sight == Sight::Everything || explored.has(tile))?;
        let index = kinds.iter().position(|&kind| kind == id).unwrap_or_else(|| {
            kinds.push(id);
            kinds.len() - 1
        });
        Some((index, visible.has(tile)))
    });
    let view = |id: Id<Terrain>| {
        let Terrain { look, walkable, opaque, feature, .. } = &*world.table()[id];
        let (walkable, opaque, feature) = (*walkable, *opaque, *feature);
        TerrainView { id: id.to_string(), look: look.clone(), walkable, opaque, feature }
    };
    MapView { tiles, terrains: kinds.into_iter().map(view).collect() }
}
