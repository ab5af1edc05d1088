//! Tooltips, written by the code that applies the numbers in them.

use engine::prelude::*;

use crate::Qualities;

/// A part that can say what it does.
pub trait Explained: Part {
    /// A short phrase without a full stop; empty if there is nothing to say.
    fn explain(&self, world: &World) -> String;

    /// Says the same in numbers, so that a bot can weigh it.
    fn note(&self, _qualities: &mut Qualities) {}
}

#[derive(Resource, Default)]
struct Explainers(Vec<(&'static str, fn(&World, &Parts) -> Option<String>)>);

#[derive(Resource, Default)]
struct Noters(Vec<fn(&Parts, &mut Qualities)>);

/// Lets content list a part, and tooltips describe it.
pub fn add_explained<T: Explained>(app: &mut App) {
    let mut explainers = app.add_part::<T>().world_mut().get_resource_or_init::<Explainers>();
    explainers.0.push((T::NAME, |world, parts| Some(parts.get::<T>()?.explain(world))));
    let note = |parts: &Parts, all: &mut Qualities| parts.get::<T>().map_or((), |it| it.note(all));
    app.world_mut().get_resource_or_init::<Noters>().0.push(note);
}

/// Adds what these parts do to `qualities`.
pub fn note_qualities(world: &World, parts: &Parts, qualities: &mut Qualities) {
    world.resource::<Noters>().0.iter().for_each(|note| note(parts, qualities));
}

/// What these parts do, a phrase each, leaving out the parts named in `except`.
pub fn explain(world: &World, parts: &Parts, except: &[&str]) -> Vec<String> {
    (world.resource::<Explainers>().0.iter())
        .filter(|(name, _)| !except.contains(name))
        .filter_map(|(_, explainer)| explainer(world, parts))
        .filter(|phrase| !phrase.is_empty())
        .collect()
}
