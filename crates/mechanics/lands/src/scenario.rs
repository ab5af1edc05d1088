//! The land of a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Timing};

use crate::Land;
use crate::route::{Here, own_ground};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<GivenLand>();
}

/// The id of the land whose name, light and music its floor has.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenLand(String);

impl ScenarioField for GivenLand {
    const NAME: &'static str = "land";
    const RECORD: Record = Record::Scenario;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        if !self.0.is_empty() {
            let id = world.table::<Land>().resolve(&self.0)?;
            world.resource_mut::<Here>().land = Some(id);
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        own_ground(world).map(|id| Self(id.to_string()))
    }
}
