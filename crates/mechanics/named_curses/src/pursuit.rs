//! What the curses that come after the player have in common.

use combat::{Death, afterwards, withdraw};
use dungeon::{TowerRules, can_step, in_sight, is_open, terrain_at};
use engine::prelude::*;
use engine::{Clock, DryRun};

/// Whoever follows the player comes onto a floor this far off, to be heard before being seen.
const FAR: i32 = 16;

/// The turns completed.
pub(crate) fn now(world: &World) -> u64 {
    world.resource::<Clock>().turn
}

/// The turn that is so many from now.
pub(crate) fn after(world: &World, turns: Count) -> u64 {
    now(world) + u64::from(turns.unsigned())
}

/// Whether this is one turn in so many.
pub(crate) fn is_beat(world: &World, every: Count) -> bool {
    now(world).is_multiple_of(every.unsigned().into())
}

/// An event whose flags tell its message which way a tile lies from the player.
pub(crate) fn bearing(world: &World, kind: &'static str, tile: Pos) -> Event {
    let way = Direction::towards(world.pos_of(world.player()), tile);
    let Pos { x, y } = way.map_or(Pos::default(), Direction::offset);
    (Event::new(kind).with("north", y < 0).with("south", y > 0))
        .with("west", x < 0)
        .with("east", x > 0)
        .with("slanting", x != 0 && y != 0)
}

/// Whether a tile is empty, and no landmark.
pub(crate) fn is_vacant(world: &World, tile: Pos) -> bool {
    is_open(world, tile) && terrain_at(world, tile).is_some_and(|it| !it.feature)
}

/// Whether a tile is so far off that the player's next step cannot show it.
fn is_beyond_sight(world: &World, tile: Pos) -> bool {
    let sight = world.settings::<TowerRules>().sight.get();
    !in_sight(world, tile) && !tile.within(sight + 1, world.pos_of(world.player()))
}

/// The tiles that so many steps over empty ground can reach, nearest first. `from` is the first.
pub(crate) fn reachable(world: &World, from: Pos, steps: i32) -> Vec<Pos> {
    let (mut found, mut done) = (vec![from], 0);
    let mut is_found = dungeon::walkable(world).map(|_| false);
    is_found.set(from, true);
    for _ in 0..steps {
        let edge = done..found.len();
        done = edge.end;
        for index in edge {
            let tile = found[index];
            for next in tile.neighbours() {
                if !is_found.has(next) && can_step(world, tile, next) && is_open(world, next) {
                    is_found.set(next, true);
                    found.push(next);
                }
            }
        }
    }
    found
}

/// Whether the player could be off these tiles within so many actions.
pub(crate) fn can_get_clear(world: &World, tiles: &[Pos], actions: i32) -> bool {
    let player = world.player();
    let steps = if permit(world, player, [Tag::MOVE]).is_ok() { actions } else { 0 };
    reachable(world, world.pos_of(player), steps).iter().any(|tile| !tiles.contains(tile))
}

/// Whether a clan's boss or a named curse still has this floor to itself.
pub(crate) fn is_floor_taken(world: &World) -> bool {
    world.units().any(|unit| creatures::is_elite(world, unit))
}

/// Whether the turn of an arrival has come. A forecast must not tell of one.
pub(crate) fn is_due(world: &World, turn: Option<u64>) -> bool {
    turn.is_some_and(|turn| now(world) >= turn) && !world.contains_resource::<DryRun>()
}

/// Where a curse that follows the player can come onto this floor unseen; nowhere while it is taken.
pub(crate) fn way_in(world: &World) -> Option<Pos> {
    if is_floor_taken(world) {
        return None;
    }
    let player = world.pos_of(world.player());
    let hidden = |tile| is_vacant(world, tile) && is_beyond_sight(world, tile);
    let far = dungeon::nearest(world, player, |tile| !tile.within(FAR, player) && hidden(tile));
    far.or_else(|| dungeon::nearest(world, player, hidden))
}

/// Takes a curse off the floor without a death, but it pays as one does.
pub(crate) fn leave(world: &mut World, victim: Entity) {
    withdraw(world, victim);
    afterwards(world, move |world| {
        run_stages(
            world,
            Death { victim, by_players_side: true, counts_as_kill: true, points: 0, energy: 0 },
        );
    });
}
