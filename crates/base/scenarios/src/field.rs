//! Fields that mechanics add to a scenario.

use std::any::Any;

use content::{Document, Extended, Problem, Spanned};
use engine::prelude::*;
use serde::de::DeserializeOwned;

/// The record of a scenario that a field stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Record {
    /// The scenario itself.
    Scenario,
    /// Its `player`.
    Player,
    /// Each of its `units` and `others`.
    Unit,
}

impl Record {
    /// What the schema and the reference file its fields under.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Scenario => "scenario field",
            Self::Player => "scenario player field",
            Self::Unit => "scenario unit field",
        }
    }
}

/// When a field is staged. Those with the same timing go in the order of their plugins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// Before the unit has its abilities and items.
    Early,
    /// Once it has them.
    Late,
    /// After every other field of its record.
    Last,
}

/// A field of a scenario, read and written. One that is left out is staged as its default.
pub trait ScenarioField: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the file.
    const NAME: &'static str;
    /// The record that it stands in.
    const RECORD: Record;
    /// When it is staged.
    const TIMING: Timing = Timing::Late;

    /// Makes it so. For a field of the scenario itself, `unit` is the player.
    fn stage(&self, world: &mut World, unit: Entity) -> Result<(), Mistake>;

    /// The value that would bring the present state back; none if it need not be written.
    fn write(world: &World, unit: Entity) -> Option<Self>;
}

/// Why a field cannot be staged. `?` makes one from a [`Text`], and it then marks the whole field.
pub struct Mistake(Text, Option<Spanned<()>>);

impl Mistake {
    /// One that marks a value inside the field.
    pub fn at<T>(value: &Spanned<T>, reason: impl Into<Text>) -> Self {
        Self(reason.into(), Some(value.around(())))
    }
}

impl From<Text> for Mistake {
    fn from(reason: Text) -> Self {
        Self(reason, None)
    }
}

type Written = Box<dyn erased_serde::Serialize>;

#[derive(Clone, Copy)]
struct Field {
    name: &'static str,
    record: Record,
    timing: Timing,
    stage: fn(&mut World, Entity, Option<&dyn Any>) -> Result<(), Mistake>,
    write: fn(&World, Entity) -> Option<Written>,
}

/// In the order of their timing.
#[derive(Resource, Clone, Default)]
struct Fields(Vec<Field>);

/// What a plugin calls on its `App` to have a say in scenarios.
pub trait AddScenarioFields: Register {
    /// Lets scenarios have a field.
    fn add_scenario_field<F: ScenarioField>(&mut self) -> &mut Self {
        self.schema().add_field::<F>(F::RECORD.noun(), F::NAME);
        let field = Field {
            name: F::NAME,
            record: F::RECORD,
            timing: F::TIMING,
            stage: |world, unit, value| match value.and_then(<dyn Any>::downcast_ref::<F>) {
                Some(value) => value.stage(world, unit),
                None => F::default().stage(world, unit),
            },
            write: |world, unit| Some(Box::new(F::write(world, unit)?)),
        };
        let fields = &mut self.target().get_resource_or_init::<Fields>().into_inner().0;
        fields.insert(fields.partition_point(|it| it.timing <= F::TIMING), field);
        self
    }
}

impl AddScenarioFields for App {}

fn fields(world: &World, record: Record) -> impl Iterator<Item = Field> + use<> {
    let all = world.get_resource::<Fields>().cloned().unwrap_or_default();
    all.0.into_iter().filter(move |field| field.record == record)
}

/// Stages the mechanics' fields of one record that have one of these timings.
pub fn stage_fields<T>(
    world: &mut World,
    (file, form): (&Document, &Spanned<Extended<T>>),
    (record, unit): (Record, Entity),
    timings: impl std::ops::RangeBounds<Timing>,
) -> Result<(), Problem> {
    for field in fields(world, record).filter(|field| timings.contains(&field.timing)) {
        let value = form.field(field.name);
        if let Err(Mistake(reason, place)) = (field.stage)(world, unit, value.as_deref().copied()) {
            let place = place.or(value.map(|it| it.around(()))).unwrap_or(form.around(()));
            return Err(file.problem(&place, reason));
        }
    }
    Ok(())
}

/// The name and value of each of the mechanics' fields of one record that has something to say.
pub fn write_fields(world: &World, record: Record, unit: Entity) -> Vec<(&'static str, Written)> {
    fields(world, record).filter_map(|it| Some((it.name, (it.write)(world, unit)?))).collect()
}
