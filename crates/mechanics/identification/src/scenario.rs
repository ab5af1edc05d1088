//! What the player knows in a scenario.

use engine::prelude::*;
use items::{Item, ItemKind};
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Timing};

use crate::{identify_all, was_disguised_as};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Identified>();
}

/// The disguised kinds of item that are known already.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Identified(Vec<Id<ItemKind>>);

impl ScenarioField for Identified {
    const NAME: &'static str = "identified";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        identify_all(world, &self.0);
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let kinds = world.table::<ItemKind>().iter().map(|(kind, _)| kind);
        let learned =
            |&kind: &_| was_disguised_as(world, kind).is_some() && Item::new(kind).is_known(world);
        Some(Self(kinds.filter(learned).collect())).filter(|known| !known.0.is_empty())
    }
}
