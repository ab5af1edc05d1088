//! What the player knows of the floor: terrain and domains.

use std::borrow::Cow;

use dungeon::{Appearance, Explored, Map, Terrain};

use engine::Grid;
use engine::prelude::*;

use super::{Sight, has_mechanic};
use crate::{DomainView, MapView, TellView, TerrainView};

pub(super) fn map(world: &World, sight: Sight) -> MapView {
    let mut terrain = Cow::Borrowed(&world.resource::<Map>().0);
    if sight != Sight::Everything {
        let remembered = &world.resource::<dungeon::Remembered>().0;
        remembered.iter().for_each(|&(tile, old)| terrain.to_mut().set(tile, old));
    }
    let explored = &world.resource::<Explored>().0;
    // Only the kinds that were seen are listed, so the list tells nothing of the rest.
    let mut kinds: Vec<Id<Terrain>> = Vec::new();
    let mut tiles = terrain.map(|_| None);
    for ((tile, &id), &known) in
        tiles.cells_mut().iter_mut().zip(terrain.cells()).zip(explored.cells())
    {
        if known || sight == Sight::Everything {
            let index = kinds.iter().position(|&kind| kind == id).unwrap_or_else(|| {
                kinds.push(id);
                kinds.len() - 1
            });
            *tile = Some((index as u16, false));
        }
    }
    dungeon::tiles_in_sight(world, i32::MAX).for_each(|tile| {
        if let Some(&Some((index, _))) = tiles.get(tile) {
            tiles.set(tile, Some((index, true)));
        }
    });
    let view = |id: Id<Terrain>| {
        let &Terrain { ref look, walkable, opaque, feature, leads, sprite, .. } =
            &*world.table()[id];
        let plain = Appearance {
            terrain: id,
            look: look.clone(),
            sealed: false,
            danger: 0,
            summary: Vec::new(),
        };
        let Appearance { look, sealed, danger, summary, .. } = ask(world, plain);
        let summary = summary.join(". ");
        let leads = leads.map_or(0, |way| if way == dungeon::Way::Down { 1 } else { -1 });
        TerrainView {
            id: id.to_string(),
            look,
            walkable,
            opaque,
            feature,
            sealed,
            leads,
            sprite,
            danger,
            summary: summary.into(),
            trap: traps::is_trap(&world.table()[id]),
        }
    };
    let (dark, tells) = (dark(world, &tiles), tells(world));
    let ambushes = if has_mechanic(world, "mimics") { mimics::ambushes(world) } else { Vec::new() };
    MapView { tiles, terrains: kinds.into_iter().map(view).collect(), dark, tells, ambushes }
}

/// Out of sight a tile counts as it is with no fire near, or its glow would tell of an unseen one.
fn dark(world: &World, tiles: &Grid<Option<(u16, bool)>>) -> Grid<bool> {
    let (Some(unlit), now) = (darkness::unlit(world), &dungeon::vision(world).dark) else {
        return Grid::default();
    };
    let mut dark = unlit.clone();
    for ((dark, tile), &now) in dark.cells_mut().iter_mut().zip(tiles.cells()).zip(now.cells()) {
        *dark &= tile.is_some_and(|(_, visible)| now || !visible);
    }
    if dark.cells().contains(&true) { dark } else { Grid::default() }
}

fn tells(world: &World) -> Vec<TellView> {
    let all = if has_mechanic(world, "traps") { traps::tells(world) } else { Vec::new() };
    let view = |traps::Tell { pos, sign, trap }| TellView {
        pos,
        name: world.table()[sign].look.name.clone().into(),
        trap,
        in_reach: traps::would_search(world, pos),
    };
    all.into_iter().map(view).collect()
}

pub(super) fn domains(world: &World) -> Vec<DomainView> {
    if !has_mechanic(world, "domains") {
        return Vec::new();
    }
    let explored = &world.resource::<Explored>().0;
    let view = |domains::Field { casting, announced, clashing, stored }| {
        let abilities::Target { centre, mut tiles, .. } = casting.target(world, Aim::None).ok()?;
        tiles.retain(|&tile| explored.has(tile));
        let (look, side) = (Look::clone(&casting.look), world.side_of(casting.user));
        Some(DomainView { look, side, centre, tiles, clashing, stored, announced })
    };
    domains::fields(world).into_iter().filter(|it| it.is_noticed(world)).filter_map(view).collect()
}
