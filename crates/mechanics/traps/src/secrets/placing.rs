//! Hiding what was dug, and laying traps, once everything else is on the floor.

use dungeon::{Blueprint, Lying, Map, NewFloor};
use engine::prelude::*;
use items::Item;

use super::digging::Dug;
use super::{SecretRules, hide};

pub(super) fn plugin(app: &mut App) {
    app.add_stage(NewFloor::HIDDEN_DOORS, wall_up).add_stage(NewFloor::TRAPS, lay_traps);
}

fn wall_up(world: &mut World, _: &mut NewFloor) {
    let rules = world.settings::<SecretRules>();
    let Dug { mut secrets, decoys } = std::mem::take(&mut *world.resource_mut::<Dug>());
    // Nobody and no landmark is buried. Only a floor too small for its stairs comes to that.
    let clear = |&(tile, _): &(Pos, _)| {
        dungeon::occupant(world, tile).is_none()
            && dungeon::terrain_at(world, tile).is_some_and(|it| !it.walkable || it.is_ground())
    };
    let (hidden, open): (Vec<_>, Vec<_>) = secrets.drain(..).partition(|it| it.iter().all(clear));
    let walls = hidden.iter().flatten().map(|&(tile, _)| (tile, rules.doors.wall));
    dungeon::change_terrain(world, &walls.chain(open.into_iter().flatten()).collect::<Vec<_>>());
    for tiles in hidden {
        if hide(world, tiles.clone()).is_err() {
            dungeon::change_terrain(world, &tiles);
        }
    }
    decoys.into_iter().for_each(|tile| telegraphs::leave_sign(world, tile, rules.door_tell));
}

fn lay_traps(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<SecretRules>(), new.dice("traps"));
    let kinds = rules.traps.kinds.iter().filter(|it| it.from_floor.unsigned() <= new.floor);
    let kinds: Vec<_> = kinds.collect();
    if kinds.is_empty() || dungeon::is_special_floor(world) {
        return;
    }
    let mut sites = sites(world, new, rules.traps.clearance.get());
    let real = dice.roll_within(rules.traps.count) + rules.traps.per_floor.floor(new.floor as i32);
    for index in 0..real + dice.roll_within(rules.false_tells) {
        let Some(&tile) = dice.pick(&sites) else { break };
        sites.retain(|&site| !site.within(2, tile));
        match dice.weighted(&kinds, |it| it.weight.get()).filter(|_| index < real) {
            // It cannot fail: a site is plain ground, and hides nothing.
            Some(kind) => _ = hide(world, vec![(tile, kind.terrain)]),
            None => telegraphs::leave_sign(world, tile, rules.trap_tell),
        }
    }
}

/// Bare, empty tiles with open ground all round, so that there is always a way past.
fn sites(world: &World, new: &NewFloor, clearance: i32) -> Vec<Pos> {
    let (map, table) = (&world.resource::<Map>().0, world.table());
    let mut ground = map.map(|&id| table[id].is_ground());
    new.marked(Blueprint::RESERVED).iter().for_each(|&tile| ground.set(tile, false));
    let mut bare = map.map(|&id| table[id].parts.is_empty() && !table[id].sprite);
    let items = world.resource::<Lying<Item>>().all().map(|(pos, _)| pos);
    let signs = world.resource::<Lying<Id<telegraphs::Sign>>>().all().map(|(pos, _)| pos);
    items.chain(signs).for_each(|tile| bare.set(tile, false));
    let is_open = dungeon::open_tiles(world);
    let fits =
        |&tile: &Pos| bare.has(tile) && !new.entrance.within(clearance, tile) && is_open(tile);
    ground.interior().tiles().into_iter().filter(fits).collect()
}
