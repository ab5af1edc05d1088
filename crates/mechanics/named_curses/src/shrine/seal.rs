//! A unit that keeps the way on shut while it lives. The way back is never shut.

use std::sync::Arc;

use combat::{Explained, Sheets, Spawned, add_explained};
use dungeon::{Appearance, Passage, Way};
use engine::prelude::*;

const ENLIST: i32 = Spawned::PREPARE + 4;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Seals>(app);
    app.save_component::<Sealing>("sealing")
        .add_stage(ENLIST, enlist)
        .add_answer(Passage::SEAL, bar)
        .add_answer(Appearance::SEAL, dress);
}

/// While the unit lives, the way on is shut. The way back stays open.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seals {
    /// What the player is told on the stairs.
    because: Text,
    /// How they look meanwhile.
    look: Look,
}

impl Part for Seals {
    const NAME: &'static str = "seals";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Seals {
    fn explain(&self, _: &World) -> Text {
        text!("seals")
    }
}

/// Marks such a unit, so that a floor without one is not searched.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Sealing;

fn enlist(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.sheet(unit).has::<Seals>() && world.side_of(unit) == Side::Enemy {
        world.entity_mut(unit).insert(Sealing);
    }
}

fn seal_on(world: &World, way: Option<Way>) -> Option<Arc<Seals>> {
    way.filter(|&way| way == Way::Down)?;
    world.units_with::<Sealing>().into_iter().find_map(|unit| world.sheet(unit).shared())
}

fn bar(world: &World, passage: &mut Passage) {
    if let Some(seal) = seal_on(world, Some(passage.way)) {
        passage.refusal = Some(seal.because.clone().into());
    }
}

fn dress(world: &World, appearance: &mut Appearance) {
    if let Some(seal) = seal_on(world, world.table()[appearance.terrain].leads) {
        appearance.sealed = true;
        appearance.look.clone_from(&seal.look);
    }
}
