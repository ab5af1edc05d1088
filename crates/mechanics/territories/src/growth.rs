//! Curses that are stronger the deeper they are met.

use combat::{SheetBuilder, Sheets, Spawned, Stats, refresh};
use dungeon::Tower;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Grows>()
        .save_component::<Depth>("depth")
        .add_stage(Spawned::SCALE, |world, spawned: &mut Spawned| deepen(world, spawned.0))
        .add_answer(SheetBuilder::SCALING, add_growth);
}

/// Stats that are added once for each floor of the depth at which the unit appeared.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Grows(Stats);

impl Part for Grows {
    const NAME: &'static str = "grows";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

/// The floor that a unit has the numbers of.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Depth(u32);

/// Gives a unit that grows the numbers of this floor.
pub fn deepen(world: &mut World, unit: Entity) {
    if world.sheet(unit).has::<Grows>() {
        let floor = world.resource::<Tower>().floor;
        world.entity_mut(unit).insert(Depth(floor));
        refresh(world, unit);
    }
}

fn add_growth(world: &World, draft: &mut SheetBuilder) {
    let Some(&Depth(floors)) = world.get(draft.unit) else { return };
    for grows in draft.layers.iter().filter_map(|layer| layer.parts.get::<Grows>()) {
        (0..floors).for_each(|_| draft.stats += grows.0);
    }
}
