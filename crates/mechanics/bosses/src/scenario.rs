//! Bosses in a scenario, and from a debug command.

use combat::Kind;
use content::Number;
use dungeon::Staged;
use engine::prelude::*;
use scenarios::{
    AddScenarioFields, Class, ClassOf, Mistake, Placed, Record, ScenarioField, Timing,
};

use crate::{boss_power, empower, is_boss, is_boss_kind, seal_floor};

/// Before anything else looks at a staged floor.
const SEAL: i32 = 0;

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Power>()
        .add_stage(Placed::EMPOWER, empower_placed)
        .add_answer(ClassOf::BOSSES, classify)
        .add_stage(SEAL, |world, _: &mut Staged| seal_floor(world));
}

/// A boss's Power.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Power(Option<Number<1, 100>>);

impl ScenarioField for Power {
    const NAME: &'static str = "power";
    const RECORD: Record = Record::Unit;
    const TIMING: Timing = Timing::Early;

    fn stage(&self, world: &mut World, unit: Entity) -> Result<(), Mistake> {
        if self.0.is_some() && !is_boss(world, unit) {
            return Err(
                text!("power-without-boss", kind = world.of::<Kind>(unit).0.as_str()).into()
            );
        }
        empower(world, unit, self.0.unwrap_or_default().unsigned(), None);
        Ok(())
    }

    fn write(world: &World, unit: Entity) -> Option<Self> {
        boss_power(world, unit).map(|power| Self(Some(Number::clamped(power as i32))))
    }
}

fn empower_placed(world: &mut World, placed: &mut Placed) {
    if let Some((power, dice)) = &mut placed.power {
        empower(world, placed.unit, *power, Some(dice));
    }
}

fn classify(world: &World, ClassOf(kind, class): &mut ClassOf) {
    if is_boss_kind(&world.table()[*kind]) {
        *class = Class::Boss;
    }
}
