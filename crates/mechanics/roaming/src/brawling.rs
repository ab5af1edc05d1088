//! Fights between monsters.

use combat::{Explained, Hit, Sheets, add_explained};
use engine::prelude::*;

/// How far one that is deluded looks for someone to fight.
const DELUDED_SIGHT: i32 = 8;
/// It runs for a miss too.
const BEAR_A_GRUDGE: i32 = Hit::HEALTH + 50;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Brawls>(app);
    add_explained::<Deluded>(app);
    app.save_component::<Grudge>("grudge")
        .add_fleeting::<Grudge>()
        .add_stage(BEAR_A_GRUDGE, bear_a_grudge);
}

/// A step of its that goes astray strikes any monster in the way.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Brawls;

impl Part for Brawls {
    const NAME: &'static str = "brawls";
}

impl Explained for Brawls {
    fn explain(&self, _: &World) -> Text {
        text!("brawls")
    }
}

/// It hunts the nearest other monster, while there is one.
#[content::documented]
#[derive(Deserialize)]
struct Deluded;

impl Part for Deluded {
    const NAME: &'static str = "deluded";
}

impl Explained for Deluded {
    fn explain(&self, _: &World) -> Text {
        text!("deluded")
    }
}

/// The monster that last attacked this one.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Grudge(UnitId);

/// A monster turns on whoever attacked it last.
fn bear_a_grudge(world: &mut World, hit: &mut Hit) {
    match hit.attacker.filter(|_| world.side_of(hit.target) == Side::Enemy) {
        Some(attacker) if world.side_of(attacker) == Side::Enemy => {
            let grudge = Grudge(world.id_of(attacker));
            world.entity_mut(hit.target).insert(grudge);
        }
        Some(_) => _ = world.entity_mut(hit.target).remove::<Grudge>(),
        None => {}
    }
}

/// The monster that one would rather fight than the player.
pub(crate) fn rival(world: &World, unit: Entity) -> Option<Entity> {
    let here = world.pos_of(unit);
    let grudge = world.get::<Grudge>(unit).and_then(|it| world.unit(it.0));
    grudge.filter(|&other| dungeon::can_step(world, here, world.pos_of(other))).or_else(|| {
        let near = world
            .sheet(unit)
            .has::<Deluded>()
            .then(|| dungeon::occupants_around(world, here, DELUDED_SIGHT))?;
        let others = near
            .into_iter()
            .filter(|&(_, other)| other != unit && world.side_of(other) == Side::Enemy);
        others.min_by_key(|&(tile, _)| (here.distance_squared(tile), tile)).map(|(_, other)| other)
    })
}
