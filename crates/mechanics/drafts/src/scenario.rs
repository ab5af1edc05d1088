//! Perks, relics and drafts in a scenario.

use std::collections::BTreeMap;

use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Timing};

use crate::draft::{Draft, Drafts, deal};
use crate::{Boon, Held, Perk, Relic};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<GivenPerks>()
        .add_scenario_field::<GivenRelics>()
        .add_scenario_field::<Lifted>()
        .add_scenario_field::<Drafting>();
}

/// Its perks, each with its rank.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenPerks(BTreeMap<Id<Perk>, Count>);

impl ScenarioField for GivenPerks {
    const NAME: &'static str = "perks";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let highest = |id: Id<Perk>| world.table()[id].ranks.len() as u32;
        let perks =
            self.0.iter().map(|(&id, rank)| (id, rank.unsigned().min(highest(id)))).collect();
        world.resource_mut::<Held>().perks = perks;
        combat::refresh(world, world.player());
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let perks = world
            .resource::<Held>()
            .perks
            .iter()
            .map(|&(id, rank)| (id, Count::clamped(rank as i32)));
        Some(Self(perks.collect())).filter(|it| !it.0.is_empty())
    }
}

/// Its relics.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenRelics(Vec<Id<Relic>>);

impl ScenarioField for GivenRelics {
    const NAME: &'static str = "relics";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        self.0.iter().for_each(|&id| world.resource_mut::<Held>().add(Boon::Relic(id)));
        combat::refresh(world, world.player());
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(world.resource::<Held>().relics.clone())).filter(|it| !it.0.is_empty())
    }
}

/// Those of its relics whose curses have been lifted.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Lifted(Vec<Id<Relic>>);

impl ScenarioField for Lifted {
    const NAME: &'static str = "lifted";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Held>().lifted.clone_from(&self.0);
        combat::refresh(world, world.player());
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(world.resource::<Held>().lifted.clone())).filter(|it| !it.0.is_empty())
    }
}

/// The drafts that it is owed, of which the first is open.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Drafting(Vec<Id<Draft>>);

impl ScenarioField for Drafting {
    const NAME: &'static str = "drafts";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Drafts>().owed.clone_from(&self.0);
        deal(world);
        crate::preview::renew(world);
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(world.resource::<Drafts>().owed.clone())).filter(|it| !it.0.is_empty())
    }
}
