//! What the dead leave behind.

use combat::{Creature, Death, Kind, Sheets};
use dungeon::Lying;
use engine::prelude::*;
use engine::turn::CommandEnds;

pub(crate) fn plugin(app: &mut App) {
    dungeon::add_lying::<Corpse>(app, "corpses", CommandEnds::NOTICE);
    app.add_part::<Remains>().add_stage(Death::CORPSE, leave_corpse);
}

/// How its remains look. Without this it leaves none.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Remains(Look);

impl Part for Remains {
    const NAME: &'static str = "corpse";
    const WORKS_ON: &'static [Holder] = &[Holder::Clan, Holder::Creature];
}

#[derive(Clone, Serialize, Deserialize)]
struct Corpse(Id<Creature>);

fn leave_corpse(world: &mut World, death: &mut Death) {
    if world.sheet(death.victim).has::<Remains>() {
        let (pos, kind) = (world.pos_of(death.victim), world.of::<Kind>(death.victim).0);
        world.resource_mut::<Lying<Corpse>>().put(pos, Corpse(kind));
    }
}

/// The corpses that the player has seen on this floor.
pub fn corpses(world: &World) -> impl Iterator<Item = (Pos, &Look)> {
    let look = |kind: Id<Creature>| Some(&world.table()[kind].parts.get::<Remains>()?.0);
    world
        .resource::<Lying<Corpse>>()
        .noticed()
        .filter_map(move |(pos, it)| Some((pos, look(it.0)?)))
}
