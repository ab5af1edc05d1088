//! Things that are thrown, shot and zapped along a line.

mod bolts;
mod rays;
mod shots;
mod throwing;

use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("missiles", include_str!("../../../../assets/text/en/missiles.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/missiles",
    include_str!("../../../../assets/text/en/messages/missiles.ftl"),
);

/// Adds throwing along a line, and the effects that fly.
pub const MECHANIC: Mechanic = Mechanic::new("missiles", plugin).needing(&["rolls", "pack_slots"]);

/// Throwing and shooting along a line, potions that shatter, rays and bolts.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES).add_plugins((
        throwing::plugin,
        rays::plugin,
        bolts::plugin,
        shots::plugin,
    ));
}

/// The tiles that something flies over, up to a wall, a unit or a tile that it `stops_on`.
fn flight(world: &World, from: Pos, way: Direction, stops_on: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let next = |&tile: &Pos| {
        let goes_on = tile == from || (dungeon::occupant(world, tile).is_none() && !stops_on(tile));
        (goes_on && dungeon::is_walkable(world, tile + way)).then_some(tile + way)
    };
    std::iter::successors(Some(from), next).skip(1).collect()
}

/// The same as far as the player can tell: over known ground, and past units that are not seen.
fn flight_as_seen(
    world: &World,
    from: Pos,
    way: Direction,
    stops_on: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let explored = &world.resource::<dungeon::Explored>().0;
    let is_taken =
        |tile| dungeon::occupant(world, tile).is_some_and(|it| dungeon::is_seen(world, it));
    let next = |&tile: &Pos| {
        let goes_on = tile == from || !(is_taken(tile) || stops_on(tile));
        (goes_on && explored.has(tile + way) && dungeon::is_walkable(world, tile + way))
            .then_some(tile + way)
    };
    std::iter::successors(Some(from), next).skip(1).collect()
}
