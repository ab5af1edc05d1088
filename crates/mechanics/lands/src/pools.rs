//! Which groups, natives, set pieces and keepers a floor draws from.

use bosses::{Keepers, LairRules};
use dungeon::{Pool, Tower, TowerRules};
use engine::prelude::*;
use set_pieces::SetPiece;
use spawn_groups::Group;
use wildlife::Native;

use crate::route::{Route, here, own_ground};
use crate::{Land, RouteRules, map};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Pool::<Group>::PLACES, |world, pool| sort_out(world, pool, |it| &it.groups))
        .add_answer(Pool::<Native>::PLACES, |world, pool| sort_out(world, pool, |it| &it.natives))
        .add_answer(Pool::<SetPiece>::PLACES, deal_set_pieces)
        .add_answer(0, name_the_keeper);
}

/// Keeps what lands list to those lands.
fn sort_out<T>(world: &World, pool: &mut Pool<T>, listed: fn(&Land) -> &[Id<T>]) {
    let own = own_ground(world).map_or(&[][..], |id| listed(&world.table()[id]));
    pool.own.extend(own.iter().filter(|id| pool.common.contains(id)));
    for (_, land) in world.table::<Land>().iter() {
        pool.common.retain(|id| !listed(land).contains(id));
    }
}

/// The seed deals each piece to one floor, so none comes twice whichever way the player goes.
fn deal_set_pieces(world: &World, pool: &mut Pool<SetPiece>) {
    let (rules, floor) = (world.settings::<RouteRules>(), world.resource::<Tower>().likeness());
    sort_out(world, pool, |it| &it.set_pieces);
    pool.common.retain(|id| !rules.vaults.contains(id));
    if !world.resource::<Route>().is_open || rules.offered.get() == 0 {
        return;
    }
    let floors = 1..=world.settings::<TowerRules>().floors.unsigned();
    let itinerary = territories::itinerary(world);
    let floors = Vec::from_iter(floors.filter(|&floor| itinerary.iter().all(|it| it.0 != floor)));
    pool.common.retain(|&id| {
        let suited =
            Vec::from_iter(floors.iter().copied().filter(|&it| world.table()[id].suits(it)));
        map::dice(world, id.as_str()).pick(&suited) == Some(&floor)
    });
    let (Some(land), Some(stretch)) = (own_ground(world), map::stretch_of(world, floor)) else {
        return;
    };
    let dealt = |pieces: &[Id<SetPiece>], name: &str, place: usize| {
        let mut pieces = pieces.to_vec();
        map::dice(world, name).shuffle(&mut pieces);
        pieces.get(place).copied().filter(|&id| world.table()[id].suits(floor))
    };
    let own =
        dealt(&world.table()[land].set_pieces, "land_pieces", (floor - stretch.first) as usize);
    let has_vault = here(world).node.is_some_and(|node| {
        map::dice(world, &format!("vault/{floor}/{land}/{node}")).chance(world.table()[node].vault)
    });
    let lairs = world.settings::<LairRules>();
    let place = (1..floor).filter(|&it| lairs.on(it).is_none()).count();
    let vault =
        dealt(&rules.vaults, "vaults", place).filter(|_| has_vault && lairs.on(floor).is_none());
    pool.own = vault.into_iter().chain(own).collect();
}

fn name_the_keeper(world: &World, Keepers(kinds): &mut Keepers) {
    let boss = own_ground(world).and_then(|id| world.table()[id].boss);
    let nameless = &world.settings::<RouteRules>().keepers;
    if let Some(boss) =
        boss.filter(|&it| bosses::is_boss_kind(&world.table()[it]) && !kinds.contains(&it))
        && let Some(place) = kinds.iter().position(|it| nameless.contains(it))
    {
        // The first takes the arena.
        kinds.remove(place);
        kinds.insert(0, boss);
    }
}
