//! Vows in a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Timing};

use crate::{Vow, swear, taken_vows};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Sworn>();
}

/// The vows that it has taken for good.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Sworn(Vec<Id<Vow>>);

impl ScenarioField for Sworn {
    const NAME: &'static str = "vows";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        self.0.iter().for_each(|&id| swear(world, id));
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let sworn = taken_vows(world).map(|it| it.0).filter(|&id| world.table()[id].for_good);
        Some(Self(sworn.collect())).filter(|it| !it.0.is_empty())
    }
}
