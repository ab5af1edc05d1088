//! Putting a floor's groups on it: together, apart from each other, and far from the way in.

use combat::Creature;
use dungeon::{Distances, NewFloor, distances, sees};
use engine::Grid;
use engine::prelude::*;

use crate::groups::{self, Crowds, Role};
use creatures::Band;

/// The most steps from the middle of a group to a member, and to its lookout.
const HUDDLE: i32 = 2;
const OUTPOST: i32 = 5;
/// The sites that are compared for each group, and the most tiles that are tried to find them.
const SITES: usize = 6;
const TRIES: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(NewFloor::GROUPS, populate);
}

type Ranks = [(Role, Id<Creature>)];

fn populate(world: &mut World, new: &mut NewFloor) {
    let (crowds, floor) = (world.settings::<Crowds>(), new.floor as i32);
    let (mut dice, steps) = (new.dice("groups"), distances(world, new.entrance));
    let drawn = groups::draw(world, floor, new.crowd.round(crowds.heads(floor)), &mut dice);
    let mut tiles = new.plain_tiles(world);
    tiles.retain(|&tile| steps.to(tile).is_some_and(|steps| steps >= crowds.clearance.get()));
    let mut camps = Vec::new();
    for id in drawn {
        dice.shuffle(&mut tiles);
        let ranks = world.table()[id].ranks();
        let ground = safe_ground(world, &ranks, new.entrance, &tiles);
        let Some((camp, posts)) = choose_site(world, &ranks, &ground, &camps, &steps) else {
            continue;
        };
        let band = Band(camps.len() as u32);
        camps.push(camp);
        for (&(role, kind), tile) in ranks.iter().zip(posts) {
            // A large member may have taken the tile of a later one.
            if combat::has_room(world, kind, tile) {
                let unit = combat::spawn(world, kind, tile, ());
                if role != Role::Lookout {
                    world.entity_mut(unit).insert(band);
                }
            }
        }
    }
}

/// The tiles on which any member could start.
fn safe_ground(world: &World, ranks: &Ranks, entrance: Pos, tiles: &[Pos]) -> Vec<Pos> {
    let mut kinds: Vec<Id<Creature>> = ranks.iter().map(|&(_, kind)| kind).collect();
    kinds.dedup();
    let mut ground = tiles.to_vec();
    for kind in kinds {
        let safe = creatures::safe_starts(world, kind, entrance);
        ground.retain(|&tile| safe(tile));
    }
    ground
}

/// Of a few sites with room, the one farthest from the other groups, with each member's tile.
fn choose_site(
    world: &World,
    ranks: &Ranks,
    ground: &[Pos],
    camps: &[Pos],
    from_entrance: &Distances,
) -> Option<(Pos, Vec<Pos>)> {
    let roomy = |tile: &&Pos| tile.neighbours().all(|next| dungeon::is_walkable(world, next));
    let centres = ground.iter().filter(roomy).chain(ground.iter().filter(|it| !roomy(it)));
    let mut is_ground = dungeon::walkable(world).map(|_| false);
    ground.iter().for_each(|&tile| is_ground.set(tile, true));
    let sites = centres.take(TRIES).filter(|&&centre| has_space(world, ranks, centre, &is_ground));
    let seclusion = |centre: Pos| camps.iter().map(|camp| camp.distance_squared(centre)).min();
    let &centre = sites.take(SITES).max_by_key(|&&centre| seclusion(centre))?;
    Some((centre, form_up(world, ranks, centre, ground, from_entrance)))
}

fn lookouts(ranks: &Ranks) -> usize {
    ranks.iter().filter(|(role, _)| *role == Role::Lookout).count()
}

/// Whether there is a tile in sight of a centre for each of the ranks.
fn has_space(world: &World, ranks: &Ranks, centre: Pos, ground: &Grid<bool>) -> bool {
    let holds = |radius, wanted| {
        let near =
            centre.disc(radius).filter(|&tile| ground.has(tile) && sees(world, centre, tile));
        near.take(wanted).count() == wanted
    };
    holds(HUDDLE, ranks.len() - lookouts(ranks)) && holds(OUTPOST, ranks.len())
}

/// A tile for each of the ranks, around a centre that [has space](has_space) for them.
fn form_up(
    world: &World,
    ranks: &Ranks,
    centre: Pos,
    ground: &[Pos],
    from_entrance: &Distances,
) -> Vec<Pos> {
    let seen = dungeon::sight_from(world, centre);
    let near = |tile: &Pos| centre.within(OUTPOST, *tile) && seen(*tile);
    let mut near: Vec<Pos> = ground.iter().copied().filter(near).collect();
    near.sort_by_cached_key(|tile| tile.distance_squared(centre));
    let (body, rest) = near.split_at_mut(ranks.len() - lookouts(ranks));
    body.sort_by_key(|&tile| from_entrance.to(tile));
    rest.sort_by_cached_key(|&tile| from_entrance.to(tile));
    [&rest[..lookouts(ranks)], &*body].concat()
}
