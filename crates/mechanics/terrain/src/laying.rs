//! The effect that lays any ground.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use dungeon::{Map, Terrain};
use engine::prelude::*;

use crate::temporary;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Lay>(app, "Lay");
}

/// Changes the tiles covered into other terrain. In a trigger that is the tile of `Other`, or else the
/// bearer's; `Around` covers more. Only ground that can be walked on is changed or laid, and no
/// landmark, so it shuts nobody in.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lay {
    /// The new terrain.
    terrain: Id<Terrain>,
    /// The turns after which the old one is back; for good if left out.
    #[serde(default)]
    turns: Option<Count>,
    /// Only tiles of this terrain change.
    #[serde(default)]
    over: Option<Id<Terrain>>,
}

impl Effect for Lay {
    fn apply(&self, world: &mut World, _: &Casting, target: &Target) {
        let (map, table) = (&world.resource::<Map>().0, world.table::<Terrain>());
        let fits =
            |&old: &Id<Terrain>| table[old].is_ground() && self.over.is_none_or(|it| it == old);
        let tiles = target.tiles.iter().filter(|&&tile| map.get(tile).is_some_and(fits));
        let tiles = Vec::from_iter(tiles.copied().filter(|_| table[self.terrain].is_ground()));
        match self.turns {
            Some(turns) => {
                let cover =
                    |&tile: &Pos| temporary::covering(world, tile, self.terrain, turns.unsigned());
                let covers = tiles.iter().filter_map(cover).collect();
                temporary::begin(world, covers);
            }
            None => temporary::replace(
                world,
                &Vec::from_iter(tiles.iter().map(|&it| (it, self.terrain))),
            ),
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let name = &voice.world.table()[self.terrain].look.name;
        Some(match self.turns {
            Some(turns) => text!("lay-for", name = name, turns = turns.get()),
            None => text!("lay", name = name),
        })
    }

    fn outlives_user(&self) -> bool {
        true
    }
}
