//! The part that gives an enemy many tiles.

use content::Number;
use dungeon::Footprint;
use engine::prelude::*;

use crate::{Creature, Explained, add_explained};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Bulk>(app);
}

/// Gives an enemy a square of tiles: this many on each side of its position. Any of them can be
/// seen and hit, and it never moves. One that is summoned where it has no room takes one tile.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Bulk(Number<1, 3>);

impl Part for Bulk {
    const NAME: &'static str = "bulk";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Bulk {
    fn explain(&self, _: &World) -> Text {
        text!("bulk", side = 2 * self.0.get() + 1)
    }
}

fn offsets(world: &World, kind: Id<Creature>) -> Vec<Pos> {
    let reach = world.table()[kind].parts.get::<Bulk>().map_or(0, |bulk| bulk.0.get());
    let square = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| Pos::new(x, y)));
    square.filter(|&offset| offset != Pos::default()).collect()
}

/// Whether a new unit of this kind could stand on a tile. A large one covers no landmark.
pub fn has_room(world: &World, kind: Id<Creature>, pos: Pos) -> bool {
    room_for(world, kind)(pos)
}

/// [`has_room`], as a test for many tiles.
pub fn room_for(world: &World, kind: Id<Creature>) -> impl Fn(Pos) -> bool {
    let (is_open, offsets) = (dungeon::open_tiles(world), offsets(world, kind));
    let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|terrain| !terrain.feature);
    move |pos| {
        let free = |tile| is_open(tile) && plain(tile) && plain(pos);
        is_open(pos) && offsets.iter().all(|&offset| free(pos + offset))
    }
}

/// Gives a new enemy its other tiles. One that is summoned where it has no room takes only one.
pub(crate) fn spread(world: &mut World, unit: Entity, kind: Id<Creature>) {
    let offsets = offsets(world, kind);
    let large = !offsets.is_empty() && world.side_of(unit) == Side::Enemy;
    if large && has_room(world, kind, world.pos_of(unit)) {
        world.entity_mut(unit).insert(Footprint(offsets));
    }
}
