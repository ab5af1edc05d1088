//! Ground that hurts the player who ends an action on it.

use combat::Hit;
use dungeon::{Appearance, Terrain, terrain_at};
use engine::Subject;
use engine::prelude::*;
use telegraphs::Hazard;

/// After statuses, fire and hunger.
const NOOSES_TIGHTEN: i32 = 43;

pub(super) fn plugin(app: &mut App) {
    app.add_part::<Strangles>().add_answer(Appearance::DANGER, warn).add_to_phase(
        Phase::Afflictions,
        NOOSES_TIGHTEN,
        strangle,
    );
}

/// On terrain: the hazard whose damage the player takes after each action that ends there. Nothing
/// blocks it.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Strangles(Id<Hazard>);

impl Part for Strangles {
    const NAME: &'static str = "strangles";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn hazard_of(terrain: &Terrain) -> Option<Id<Hazard>> {
    terrain.parts.get::<Strangles>().map(|it| it.0)
}

fn warn(world: &World, appearance: &mut Appearance) {
    if let Some(id) = hazard_of(&world.table()[appearance.terrain]) {
        let damage = world.table()[id].damage_to(world, world.player());
        appearance.danger += damage;
        appearance.summary.push(text!("strangles", damage = damage));
    }
}

fn strangle(world: &mut World) {
    let player = world.player();
    let Some(id) = terrain_at(world, world.pos_of(player)).and_then(hazard_of) else { return };
    let hazard = world.def(id);
    let hit =
        Hit::new(None, player, Subject::of(id, &hazard.look), hazard.damage_to(world, player));
    Hit { cursed: true, delivery: combat::Delivery::Lingering, ..hit }.land(world);
}
