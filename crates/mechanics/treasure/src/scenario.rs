//! Coins in a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, LIMIT, Mistake, Record, ScenarioField};

use crate::Purse;

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<GivenCoins>();
}

/// The coins in hand.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenCoins(Amount);

impl ScenarioField for GivenCoins {
    const NAME: &'static str = "coins";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Purse>().coins = self.0.unsigned();
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let coins = world.resource::<Purse>().coins.min(LIMIT);
        (coins > 0).then(|| Self(Amount::clamped(coins as i32)))
    }
}
