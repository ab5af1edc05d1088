//! The parts by which statuses hurt, and are kept off.

use engine::Subject;
use engine::prelude::*;

use crate::status::{Bearers, doses};
use crate::{Affliction, Delivery, Explained, Hit, Qualities, Sheets, Status, add_explained};

const STATUS_DAMAGE: i32 = 0;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Festers>(app);
    add_explained::<Wards>(app);
    add_explained::<Hardens>(app);
    app.add_to_phase(Phase::Afflictions, STATUS_DAMAGE, fester);
}

/// On a status: the damage that it deals each turn, which nothing blocks. An enemy that it kills
/// counts as the player's kill.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Festers(Amount);

impl Part for Festers {
    const NAME: &'static str = "festers";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Festers {
    fn note(&self, qualities: &mut Qualities) {
        qualities.festers += self.0.get();
    }

    fn explain(&self, _: &World) -> Text {
        text!("festers", damage = self.0.get())
    }
}

fn fester(world: &mut World, bearers: &mut Bearers) {
    for (unit, id) in doses(world, bearers, |status| status.parts.get::<Festers>().is_some()) {
        let status = &world.table()[id];
        if let Some(festers) = status.parts.get::<Festers>() {
            let hit = Hit::new(None, unit, Subject::of(id, &status.look), festers.0.get());
            Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
        }
    }
}

/// Keeps these statuses off.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Wards(Vec<Id<Status>>);

impl Part for Wards {
    const NAME: &'static str = "wards";
}

impl Explained for Wards {
    fn explain(&self, world: &World) -> Text {
        let names = self.0.iter().map(|&id| &world.table()[id].look.name);
        text!("wards", statuses = Text::join(names, text!("wards-separator")))
    }
}

pub(crate) fn is_warded(world: &World, unit: Entity, status: Id<Status>) -> bool {
    world.sheet(unit).parts::<Wards>().any(|(_, wards)| wards.0.contains(&status))
}

/// Keeps a status from being used on the unit again and again.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hardens {
    /// This status cannot be renewed while it lasts.
    against: Id<Status>,
    /// Follows when it runs out. Give that status `wards`.
    then: Affliction,
}

impl Part for Hardens {
    const NAME: &'static str = "hardens";
}

impl Explained for Hardens {
    fn explain(&self, world: &World) -> Text {
        let name = &world.table()[self.against].look.name;
        text!("hardens", status = name, turns = self.then.amount.get())
    }
}

pub(crate) fn hardening(world: &World, unit: Entity, status: Id<Status>) -> Option<Affliction> {
    world.sheet(unit).parts::<Hardens>().find(|(_, it)| it.against == status).map(|(_, it)| it.then)
}
