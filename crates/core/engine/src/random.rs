//! Named random streams, each derived from the run's seed.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use bevy_app::App;
use bevy_ecs::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::{Checksum, Fraction, Register};

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Seed>("seed").save_resource::<Streams>("streams");
    app.keep_secret::<Seed>().keep_secret::<Streams>();
}

/// The number from which all chance in a run follows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A whole number below 2⁶⁴ as it is, also [as a cell](Self::as_cell); any other text hashed.
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        let cell = text.strip_prefix('\'').and_then(|it| it.parse().ok()).map(Self);
        let number = text.parse().ok().map(Self).or(cell.filter(|it| it.as_cell() == text));
        number.unwrap_or_else(|| Self(Checksum::of_text(text).0))
    }

    /// For a spreadsheet, which rounds a number to fifteen digits unless an apostrophe leads it.
    pub fn as_cell(self) -> String {
        format!("{}{self}", if self.0 < 10_u64.pow(15) { "" } else { "'" })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One random stream.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The start of the stream with this name. It is the same whatever else the run has rolled.
    pub fn new(seed: Seed, name: &str) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(Checksum::of_text(&format!("{seed}/{name}")).0))
    }

    /// A number in the range, or its start if it is empty.
    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: Fraction) -> bool {
        probability.exceeds(|sides| self.0.random_range(0..sides))
    }

    /// One of the choices; none if there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.roll(0..=choices.len() as i32 - 1) as usize)
    }

    /// One of the choices, each as likely as its weight.
    pub fn weighted<'a, T>(&mut self, choices: &'a [T], weight: fn(&T) -> i32) -> Option<&'a T> {
        let mut left = self.roll(1..=choices.iter().map(weight).fold(0, i32::saturating_add));
        choices.iter().find(|choice| {
            left -= weight(choice);
            left <= 0
        })
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Streams(BTreeMap<String, Dice>);

/// The run's stream with this name, which goes on from where it was last used.
pub fn random<'w>(world: &'w mut World, name: &str) -> &'w mut Dice {
    let seed = *world.resource::<Seed>();
    let streams = &mut world.resource_mut::<Streams>().into_inner().0;
    streams.entry(name.into()).or_insert_with(|| Dice::new(seed, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If a new version of `rand` fails this, every seed has come to mean another run.
    #[test]
    fn the_sequence_is_pinned() {
        let mut dice = Dice::new(Seed(1), "combat");
        let rolls: Vec<i32> = (0..4).map(|_| dice.roll(1..=100)).collect();
        let mut order = [1, 2, 3, 4, 5];
        dice.shuffle(&mut order);
        assert_eq!((rolls, order), (vec![10, 86, 82, 4], [3, 5, 2, 1, 4]));
    }

    #[test]
    fn any_text_is_a_seed() {
        assert_eq!(Seed::from_text("18446744073709551615"), Seed(u64::MAX));
        assert_eq!(Seed::from_text("'18446744073709551615"), Seed(u64::MAX));
        assert_ne!(Seed::from_text("'99"), Seed(99));
        assert_eq!(Seed::from_text("a"), Seed(0xaf63_dc4c_8601_ec8c));
    }
}
