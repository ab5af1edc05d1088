//! Tooltips, written by the code that applies the numbers in them.

use std::any::TypeId;

use engine::prelude::*;
use rustc_hash::FxHashMap;

use crate::Qualities;

/// A part that can say what it does.
pub trait Explained: Part {
    /// A short phrase without a full stop; empty if there is nothing to say.
    fn explain(&self, world: &World) -> impl Into<Text>;

    /// Says the same in numbers, so that a bot can weigh it.
    fn note(&self, _qualities: &mut Qualities) {}
}

struct Explainer {
    /// Parts are told of in the order in which they were added, however the content lists them.
    rank: usize,
    name: &'static str,
    explain: fn(&World, &Parts) -> Option<Text>,
    note: fn(&Parts, &mut Qualities),
}

#[derive(Resource, Default)]
struct Explainers(FxHashMap<TypeId, Explainer>);

/// Lets content list a part, and tooltips describe it.
pub fn add_explained<T: Explained>(app: &mut App) {
    let mut explainers = app.add_part::<T>().world_mut().get_resource_or_init::<Explainers>();
    let explainer = Explainer {
        rank: explainers.0.len(),
        name: T::NAME,
        explain: |world, parts| Some(parts.get::<T>()?.explain(world).into()),
        note: |parts, all| parts.get::<T>().map_or((), |it| it.note(all)),
    };
    explainers.0.insert(TypeId::of::<T>(), explainer);
}

fn explainers<'w>(world: &'w World, parts: &Parts) -> Vec<&'w Explainer> {
    let all = &world.resource::<Explainers>().0;
    let mut own: Vec<_> = parts.types().filter_map(|type_id| all.get(&type_id)).collect();
    own.sort_unstable_by_key(|it| it.rank);
    own
}

/// Adds what these parts do to `qualities`.
pub fn note_qualities(world: &World, parts: &Parts, qualities: &mut Qualities) {
    explainers(world, parts).into_iter().for_each(|it| (it.note)(parts, qualities));
}

/// What these parts do, a phrase each, leaving out the parts named in `except`.
pub fn explain(world: &World, parts: &Parts, except: &[&str]) -> Vec<Text> {
    (explainers(world, parts).into_iter())
        .filter(|it| !except.contains(&it.name))
        .filter_map(|it| (it.explain)(world, parts))
        .filter(|phrase| !phrase.is_empty())
        .collect()
}
