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
        let map = &world.resource::<Map>().0;
        let fits = |&tile: &Pos| self.over.is_none_or(|it| map.get(tile) == Some(&it));
        let tiles = Vec::from_iter(target.tiles.iter().copied().filter(fits));
        lay(world, &tiles, self.terrain, self.turns);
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

/// Changes the plain ground among some tiles into other plain ground, for some turns or for good.
pub fn lay(world: &mut World, tiles: &[Pos], terrain: Id<Terrain>, turns: Option<Count>) {
    let is_ground =
        |&&tile: &&Pos| dungeon::terrain_at(world, tile).is_some_and(Terrain::is_ground);
    let tiles = tiles.iter().filter(is_ground).filter(|_| world.table()[terrain].is_ground());
    match turns {
        Some(turns) => {
            let cover = |&tile: &Pos| temporary::covering(world, tile, terrain, turns.unsigned());
            let covers = tiles.filter_map(cover).collect();
            temporary::begin(world, covers);
        }
        None => {
            let changes = Vec::from_iter(tiles.map(|&it| (it, terrain)));
            temporary::replace(world, &changes);
        }
    }
}
