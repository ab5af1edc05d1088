//! Ordered steps that plugins add to one piece of work, such as a hit or a price.
//!
//! They are exclusive systems kept as plain functions: unlike a schedule, a list of functions can
//! be entered again while it runs, which a counter that answers a hit needs.

use std::any::{Any, TypeId};
use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

pub(crate) type Stage<T> = fn(&mut World, &mut T);
pub(crate) type Answer<T> = fn(&World, &mut T);

/// The steps of one kind of work with their priorities, lowest first.
type Steps<F> = Arc<Vec<(i32, F)>>;

/// The [`Steps`] of every kind of work, by the type of their functions. They share a resource
/// because each resource makes a new world dearer to build.
#[derive(Resource, Default)]
struct AllSteps {
    by_type: FxHashMap<TypeId, Box<dyn Any + Send + Sync>>,
    ties: Vec<String>,
}

fn steps<F: 'static>(world: &World) -> Option<&Steps<F>> {
    world.get_resource::<AllSteps>()?.by_type.get(&TypeId::of::<F>())?.downcast_ref()
}

pub(crate) fn add<F: Copy + Send + Sync + 'static>(world: &mut World, priority: i32, step: F) {
    let AllSteps { by_type, ties } = world.get_resource_or_init::<AllSteps>().into_inner();
    let steps = by_type.entry(TypeId::of::<F>()).or_insert_with(|| Box::new(Steps::<F>::default()));
    let steps: &mut Steps<F> = steps.downcast_mut().expect("steps are filed under their type");
    let steps = Arc::make_mut(steps);
    if steps.iter().any(|(other, _)| *other == priority) {
        ties.push(format!("{} at priority {priority}", std::any::type_name::<F>()));
    }
    steps.insert(steps.partition_point(|(other, _)| *other <= priority), (priority, step));
}

/// The stages of one kind of work, looked up once by a loop that runs them for every unit.
pub struct Stages<T>(Option<Steps<Stage<T>>>);

impl<T: 'static> Stages<T> {
    /// Those that the plugins have added.
    pub fn of(world: &World) -> Self {
        Self(steps(world).cloned())
    }

    /// As [`run_stages`].
    pub fn run(&self, world: &mut World, work: T) -> T {
        self.run_if(world, work, |_, _| true)
    }

    /// Runs only the stages that `wanted` picks, by their priority and the work so far.
    pub fn run_if(&self, world: &mut World, mut work: T, wanted: impl Fn(i32, &T) -> bool) -> T {
        for (priority, stage) in self.0.iter().flat_map(|steps| steps.iter()) {
            if wanted(*priority, &work) {
                stage(world, &mut work);
            }
        }
        work
    }
}

/// Passes `work` through its stages, lowest priority first, and returns what they made of it.
pub fn run_stages<T: 'static>(world: &mut World, work: T) -> T {
    Stages::of(world).run(world, work)
}

/// Passes `question` through its answers, lowest priority first. They cannot change the world.
pub fn ask<T: 'static>(world: &World, mut question: T) -> T {
    if let Some(steps) = steps::<Answer<T>>(world) {
        steps.iter().for_each(|(_, answer)| answer(world, &mut question));
    }
    question
}

/// The stages whose order rests only on the order of their plugins.
pub fn tied_stages(world: &World) -> &[String] {
    world.get_resource::<AllSteps>().map_or(&[], |all| &all.ties)
}
