//! The player's growth in a scenario.

use engine::prelude::*;
use scenarios::{AddScenarioFields, LIMIT, Mistake, Record, ScenarioField, Timing};

use crate::{Grade, Progress, Trait, Traits, give_trait};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<GivenTraits>()
        .add_scenario_field::<GivenGrade>()
        .add_scenario_field::<Points>()
        .add_scenario_field::<Earned>()
        .add_scenario_field::<Advancing>();
}

/// Its traits, which cost nothing here.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenTraits(Vec<Id<Trait>>);

impl ScenarioField for GivenTraits {
    const NAME: &'static str = "traits";
    const RECORD: Record = Record::Player;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, unit: Entity) -> Result<(), Mistake> {
        self.0.iter().for_each(|&id| give_trait(world, unit, id));
        Ok(())
    }

    fn write(world: &World, unit: Entity) -> Option<Self> {
        Some(Self(Traits::ids(world, unit).collect())).filter(|traits| !traits.0.is_empty())
    }
}

/// Its grade.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenGrade(Option<Id<Grade>>);

impl ScenarioField for GivenGrade {
    const NAME: &'static str = "grade";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Progress>().grade = self.0;
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        world.resource::<Progress>().grade.map(|grade| Self(Some(grade)))
    }
}

/// Points to spend.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Points(Amount);

impl ScenarioField for Points {
    const NAME: &'static str = "points";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Progress>().points = self.0.unsigned();
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let points = world.resource::<Progress>().points.min(LIMIT);
        (points > 0).then(|| Self(Amount::clamped(points as i32)))
    }
}

/// Points toward the next grade.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Earned(Amount);

impl ScenarioField for Earned {
    const NAME: &'static str = "earned";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Progress>().earned = self.0.unsigned();
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let points = world.resource::<Progress>().earned.min(LIMIT);
        (points > 0).then(|| Self(Amount::clamped(points as i32)))
    }
}

/// Whether it has just earned its grade, so that upgrades are on sale.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Advancing(bool);

impl ScenarioField for Advancing {
    const NAME: &'static str = "advancing";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.resource_mut::<Progress>().advancing = self.0;
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        world.resource::<Progress>().advancing.then_some(Self(true))
    }
}
