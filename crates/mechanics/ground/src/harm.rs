//! Ground that hurts.

use combat::{Delivery, Hit, SafeTile};
use engine::Subject;
use engine::prelude::*;
use telegraphs::Hazard;

const KEEP_OFF: i32 = SafeTile::HAZARDS + 7;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Harms>().add_to_phase(Phase::Afflictions, crate::HARM, harm_all);
    app.add_answer(KEEP_OFF, |world, footing: &mut SafeTile| {
        footing.safe &= terrain::part_at::<Harms>(world, footing.tile).is_none();
    });
}

/// On terrain: the hazard that whoever stands on it takes after each action of the player's. Nothing
/// blocks it.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(crate) struct Harms(pub Id<Hazard>);

impl Part for Harms {
    const NAME: &'static str = "harms";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// As with fire, nothing blocks it, and what it kills counts as the player's.
pub(crate) fn harm(world: &mut World, victim: Entity, id: Id<Hazard>) {
    let hazard = world.def(id);
    let hit =
        Hit::new(None, victim, Subject::of(id, &hazard.look), hazard.damage_to(world, victim));
    Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
    if combat::is_alive(world, victim) {
        hazard.on_hit.inspect(|dose| dose.inflict(world, victim));
    }
}

fn harm_all(world: &mut World) {
    for (victim, Harms(hazard)) in crate::standing_on(world) {
        harm(world, victim, hazard);
    }
}
