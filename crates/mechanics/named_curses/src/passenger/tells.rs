//! What gives her away before she is met, and the board that gives her lie away.

use dungeon::{Entered, Map, in_sight, terrain_at, tiles_seen_from};
use engine::prelude::*;

use super::{PassengerRules, rails};
use crate::pursuit::{bearing, is_beat, now};

/// After a territory's own lines.
const READ_BOARD: i32 = 61;

pub(super) fn plugin(app: &mut App) {
    app.add_part::<Mirrors>()
        .save_floor_resource::<Glimpses>("glimpses")
        .add_stage(READ_BOARD, read_board);
}

/// On terrain: the Weeping Passenger shows in it.
#[content::documented]
#[derive(Deserialize)]
struct Mirrors {}

impl Part for Mirrors {
    const NAME: &'static str = "mirrors";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Her reflections on this floor.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Glimpses {
    count: u32,
    last_on: u64,
}

/// Lets her be heard and glimpsed while she is out of sight.
pub(super) fn haunt(world: &mut World, unit: Entity, rules: &PassengerRules) {
    let (pos, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let &Glimpses { count, last_on } = world.resource();
    let since = if count == 0 { u64::MAX } else { now(world).saturating_sub(last_on) };
    if since == u64::from(rules.glimpsed_for.unsigned()) {
        telegraphs::clear_signs(world, rules.reflection);
    }
    if in_sight(world, pos) {
        return;
    }
    if is_beat(world, rules.heard_every) {
        bearing(world, "weeping_heard", pos)
            .with("close", pos.within(rules.close_within.get(), player))
            .tell(world);
    }
    if since < rules.glimpsed_every.unsigned().into() {
        return;
    }
    let mirrors = |&tile: &Pos| {
        let glass = terrain_at(world, tile).is_some_and(|it| it.parts.get::<Mirrors>().is_some());
        (glass || terrain::is_water(world, tile)) && dungeon::occupant(world, tile).is_none()
    };
    let near = tiles_seen_from(world, player, rules.glimpsed_within.get()).filter(mirrors);
    // The one on her side, so that reflections lead to her.
    if let Some(tile) = near.min_by_key(|tile| tile.distance_squared(pos)) {
        telegraphs::clear_signs(world, rules.reflection);
        telegraphs::leave_sign(world, tile, rules.reflection);
        world.insert_resource(Glimpses { count: count + 1, last_on: now(world) });
        let event = Event::new("reflection_seen").at(tile).with("first", count == 0);
        event.with("second", count == 1).with("third", count == 2).tell(world);
    }
}

fn read_board(world: &mut World, &mut Entered(tile): &mut Entered) {
    if world.resource::<Map>().0.get(tile) != Some(&world.settings::<PassengerRules>().board) {
        return;
    }
    let line = rails::nearest_track(world, world.player());
    let event = bearing(world, "board_read", line.unwrap_or(tile));
    event.at(tile).with("line", line.is_some()).tell(world);
}
