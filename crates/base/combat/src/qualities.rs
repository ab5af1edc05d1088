//! What parts do, as numbers, for a reader that cannot read a tooltip.

mod added;

use added::Added;
pub use added::Quality;
use engine::prelude::*;

use crate::Stats;

/// What a unit, an item, a status, a trait, a vow or a lasting ability is like. Everything is zero
/// or false unless one of its parts says otherwise. A mechanic adds its own with a [`Quality`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Qualities {
    /// The stats that it gives. For a unit, those that it has.
    pub stats: Stats,
    /// The percentage of a direct hit that it takes away.
    pub armour: i32,
    /// The percentage that it adds to Attack.
    pub weapon: i32,
    /// The percentage that it adds to the damage of techniques.
    pub boost: i32,
    /// The percentage of what reinforcement blocks that it throws back.
    pub reflects: i32,
    /// The damage that it adds to each direct hit.
    pub extra_damage: i32,
    /// The damage that its bearer takes each turn, which nothing blocks.
    pub festers: i32,
    /// How many tiles later enemies notice its bearer.
    pub stealth: i32,
    /// Whether its bearer leaves the player alone until it is provoked.
    pub placid: bool,
    /// Whether its bearer runs from the player.
    pub flees: bool,
    /// Whether it makes strikes cursed.
    pub curses: bool,
    /// Whether only cursed damage harms its bearer.
    pub spirit: bool,
    /// Whether it stops every direct hit.
    pub barrier: bool,
    /// Whether its bearer's melee passes a barrier. Only an ability says so.
    pub pierces: bool,
    /// Whether it stops one direct hit and answers it.
    pub counters: bool,
    /// Whether it forbids moving.
    pub roots: bool,
    /// Whether it forbids everything but waiting.
    pub stuns: bool,
    /// Whether it forbids anything else, such as a technique or a weapon.
    pub hinders: bool,
    #[serde(flatten)]
    added: Added,
}

impl Qualities {
    /// The value of a mechanic's quality. That of a flag is 0 or 1.
    pub fn get(&self, quality: &Quality) -> i32 {
        self.added.get(quality.number())
    }

    /// Whether a mechanic's quality is not 0.
    pub fn has(&self, quality: &Quality) -> bool {
        self.get(quality) != 0
    }

    /// Sets a mechanic's quality.
    pub fn set(&mut self, quality: &Quality, value: impl Into<i32>) {
        self.added.set(quality.number(), value.into());
    }

    /// Adds to a mechanic's quality.
    pub fn add(&mut self, quality: &Quality, value: i32) {
        self.set(quality, self.get(quality).saturating_add(value));
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
