//! Strength and experience in a scenario.

use content::Number;
use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};

use crate::experience::{Experience, LevelRules};
use crate::strength::{self, StrengthRules};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Strength>()
        .add_scenario_field::<MaxStrength>()
        .add_scenario_field::<Level>()
        .add_scenario_field::<Points>();
}

fn possible(world: &World, strength: Count) -> Result<i32, Text> {
    let rules = world.settings::<StrengthRules>();
    let (least, most) = (rules.least.get(), rules.most.get());
    Some(strength.get()).filter(|it| (least..=most).contains(it)).ok_or(text!(
        "no-such-strength",
        least = least,
        most = most
    ))
}

/// Strength, and its maximum too.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Strength(Option<Count>);

impl ScenarioField for Strength {
    const NAME: &'static str = "strength";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let Some(given) = self.0 else { return Ok(()) };
        let given = possible(world, given)?;
        strength::set(world, given, given);
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(Some(Count::clamped(strength::own(world).0))))
    }
}

/// The maximum of Strength, if some has been lost.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct MaxStrength(Option<Count>);

impl ScenarioField for MaxStrength {
    const NAME: &'static str = "max_strength";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let Some(given) = self.0 else { return Ok(()) };
        strength::set(world, strength::own(world).0, possible(world, given)?);
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let (now, most) = strength::own(world);
        (most > now).then(|| Self(Some(Count::clamped(most))))
    }
}

/// The experience level. It brings no health: give `max_hp` for that.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Level(Option<Count>);

impl ScenarioField for Level {
    const NAME: &'static str = "level";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let Some(given) = self.0 else { return Ok(()) };
        let rules = world.settings::<LevelRules>();
        let start = rules
            .start_of(given.get())
            .ok_or(text!("no-such-level", most = rules.thresholds.len() + 1))?;
        world.resource_mut::<Experience>().0 = start;
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        (crate::level(world) > 1).then(|| Self(Some(Count::clamped(crate::level(world)))))
    }
}

/// The points of experience, which then decide the level.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Points(Option<Number<0, { i32::MAX }>>);

impl ScenarioField for Points {
    const NAME: &'static str = "experience";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let Some(given) = self.0 else { return Ok(()) };
        world.resource_mut::<Experience>().0 = given.get();
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let points = world.resource::<Experience>().0;
        (points > 0).then(|| Self(Some(Number::clamped(points))))
    }
}
