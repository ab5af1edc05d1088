//! Doors, which hide what is behind them and stop nobody.

use combat::Spawned;
use dungeon::{Moved, Terrain, Witnessed};
use engine::prelude::*;

use crate::elements::part_at;
use crate::temporary;

/// After the unit has its state.
const OPEN_DOOR_UNDERFOOT: i32 = 57;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Opens>()
        .add_stage(Moved::DOORS, |world, moved: &mut Moved| open(world, moved.unit, moved.to))
        .add_stage(OPEN_DOOR_UNDERFOOT, |world, &mut Spawned(unit)| {
            open(world, unit, world.pos_of(unit))
        });
}

/// On terrain: what it becomes when somebody steps on it.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Opens(pub Id<Terrain>);

impl Part for Opens {
    const NAME: &'static str = "opens";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn open(world: &mut World, unit: Entity, pos: Pos) {
    if let Some(&Opens(open)) = part_at(world, pos) {
        temporary::replace(world, &[(pos, open)]);
        Event::new("door_opened").by(world, unit).at(pos).show(world);
    }
}
