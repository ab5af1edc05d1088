//! Playing a turn to see what it would do. Chance is off, and each number can keep its working.

use bevy_ecs::prelude::*;
use text::Text;

use crate::{Fraction, random};

/// Present in a scratch world, whose turns do not count.
#[derive(Resource)]
pub struct DryRun;

/// Present in a dry run whose numbers keep their working.
#[derive(Resource)]
pub struct KeepsSums;

/// Work that a dry run's world needs before it is played, given the real one.
#[derive(Resource, Default)]
pub(crate) struct Preparations(pub Vec<fn(&World, &mut World)>);

impl DryRun {
    /// Lets each plugin add to a new scratch world what the player knows and no snapshot says.
    pub fn prepare(real: &World, scratch: &mut World) {
        let all = real.get_resource::<Preparations>().into_iter().flat_map(|all| &all.0);
        all.for_each(|prepare| prepare(real, scratch));
    }
}

/// Rolls on a stream for something that may happen. In a dry run it never does.
pub fn happens(world: &mut World, stream: &str, chance: Fraction) -> bool {
    let possible = chance != Fraction::default() && !world.contains_resource::<DryRun>();
    possible && random(world, stream).chance(chance)
}

/// One step in the working of a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// Such as "Steel Katana ×1.5".
    pub label: Text,
    /// What it adds, or takes away if it is negative.
    pub change: i32,
}

impl Term {
    /// A term with this label.
    pub fn new(label: impl Into<Text>, change: i32) -> Self {
        Self { label: label.into(), change }
    }
}

/// The working of a number. Without [`KeepsSums`] it stays empty, and costs nothing.
#[derive(Clone, Default)]
pub struct Sum(Vec<Term>);

impl Sum {
    /// Starts from a number.
    pub fn begin(world: &World, label: impl FnOnce() -> Text, value: i32) -> Self {
        let first = world.contains_resource::<KeepsSums>().then(|| Term::new(label(), value));
        Self(first.into_iter().collect())
    }

    /// Notes what brought the number to `total`, if that is a change.
    pub fn note(&mut self, label: impl FnOnce() -> Text, total: i32) {
        let change = total - self.0.iter().map(|term| term.change).sum::<i32>();
        if !self.0.is_empty() && change != 0 {
            self.0.push(Term::new(label(), change));
        }
    }

    /// Its steps, which add up to the number.
    pub fn terms(&self) -> &[Term] {
        &self.0
    }
}
