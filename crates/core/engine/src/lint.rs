//! Finding content that loads, and cannot be what its author meant.

use bevy_ecs::prelude::*;
use content::{Problem, Warning};

use crate::Rulebook;

/// Adds warnings about the content of a world that has no run.
pub type Lint = fn(&World, &mut Vec<Warning>);

#[derive(Resource, Default)]
pub(crate) struct Lints(pub Vec<Lint>);

/// Every warning about a world's content, the loader's too.
pub fn lint(world: &World) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let all = world.get_resource::<Lints>().into_iter().flat_map(|all| &all.0);
    all.for_each(|lint| lint(world, &mut warnings));
    world.content().warnings(warnings)
}
