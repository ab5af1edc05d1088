//! Food in a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Positive, Record, ScenarioField};

use crate::{food_left, nourish};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Food>();
}

/// The food that is left, in a ruleset with hunger.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Food(Option<Positive>);

impl ScenarioField for Food {
    const NAME: &'static str = "food";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        if let Some(food) = self.0 {
            nourish(world, food.get() - food_left(world));
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(Some(Positive::clamped(food_left(world)))))
    }
}
