//! Territories and named curses in a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, Class, ClassOf, Mistake, Record, ScenarioField, Timing};

use crate::{NamedCurse, Territory, enter, here};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Place>().add_answer(ClassOf::UNIQUES, classify);
}

/// The id of the territory that its floor counts as.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Place(String);

impl ScenarioField for Place {
    const NAME: &'static str = "territory";
    const RECORD: Record = Record::Scenario;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        if !self.0.is_empty() {
            let id = world.table::<Territory>().resolve(&self.0)?;
            enter(world, id);
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        here(world).map(|id| Self(id.to_string()))
    }
}

fn classify(world: &World, ClassOf(kind, class): &mut ClassOf) {
    if world.table()[*kind].parts.get::<NamedCurse>().is_some() {
        *class = Class::Unique;
    }
}
