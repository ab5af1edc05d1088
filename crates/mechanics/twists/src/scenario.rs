//! Twists in a scenario.

use std::collections::BTreeMap;

use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Timing};

use crate::{Twists, put_in_force};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<GivenTwists>();
}

/// The twists in force, each by its section and id, with its rank: `twists: {"gems/garnet": 1}`.
/// What they hand out at the start of a run is not given.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenTwists(BTreeMap<String, Count>);

impl ScenarioField for GivenTwists {
    const NAME: &'static str = "twists";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        for (key, rank) in &self.0 {
            put_in_force(world, &key.trim().to_lowercase(), rank.unsigned()).map_err(Text::from)?;
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let all = world.resource::<Twists>().0.iter();
        let all = all.map(|(key, &rank)| (key.clone(), Count::clamped(rank as i32)));
        Some(Self(all.collect())).filter(|it| !it.0.is_empty())
    }
}
