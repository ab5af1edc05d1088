//! Ordered steps that plugins add to one piece of work, such as a hit or a price.
//!
//! They are exclusive systems kept as plain functions: unlike a schedule, a list of functions can
//! be entered again while it runs, which a counter that answers a hit needs.

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub(crate) type Stage<T> = fn(&mut World, &mut T);
pub(crate) type Answer<T> = fn(&World, &mut T);

/// The steps of one kind of work with their priorities, lowest first.
type Steps<F> = Arc<Vec<(i32, F)>>;

#[derive(Resource)]
struct Listed<F: Send + Sync + 'static>(Steps<F>);

#[derive(Resource, Default)]
struct Ties(Vec<String>);

pub(crate) fn add<F: Copy + Send + Sync + 'static>(world: &mut World, priority: i32, step: F) {
    let listed = world.get_resource_or_insert_with(|| Listed::<F>(Steps::default()));
    let steps = Arc::make_mut(&mut listed.into_inner().0);
    let tied = steps.iter().any(|(other, _)| *other == priority);
    steps.insert(steps.partition_point(|(other, _)| *other <= priority), (priority, step));
    if tied {
        let tie = format!("{} at priority {priority}", std::any::type_name::<F>());
        world.get_resource_or_init::<Ties>().0.push(tie);
    }
}

/// The stages of one kind of work, looked up once by a loop that runs them for every unit.
pub struct Stages<T>(Option<Steps<Stage<T>>>);

impl<T: 'static> Stages<T> {
    /// Those that the plugins have added.
    pub fn of(world: &World) -> Self {
        Self(world.get_resource::<Listed<Stage<T>>>().map(|steps| steps.0.clone()))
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
    if let Some(steps) = world.get_resource::<Listed<Answer<T>>>() {
        steps.0.iter().for_each(|(_, answer)| answer(world, &mut question));
    }
    question
}

/// The stages whose order rests only on the order of their plugins.
pub fn tied_stages(world: &World) -> &[String] {
    world.get_resource::<Ties>().map_or(&[], |ties| &ties.0)
}
