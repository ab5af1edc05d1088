//! What choices do. An outcome states its terms and hands over the deed in one go, so the words
//! that the player reads cannot differ from what happens.

use std::sync::Arc;

use combat::{Qualities, Sheets};
use content::Family;
use engine::prelude::*;
use serde::de::DeserializeOwned;

/// What comes of a scene's choice, in order: `outcomes: [Health(percent: -20), Stats(attack: 2)]`.
/// Each states its own price, and refuses a player who cannot pay it.
#[content::documented]
pub trait Outcome: Send + Sync {
    /// Adds what it would do, after the outcomes before it, to the terms.
    fn plan(&self, world: &World, terms: &mut Terms);
}

impl Family for dyn Outcome {
    const NOUN: &'static str = "outcome";
}

/// Lets choices list an outcome under this name.
pub fn add_outcome<T: Outcome + DeserializeOwned + 'static>(app: &mut App, name: &'static str) {
    app.schema().add_member::<dyn Outcome, T>(name, |outcome| Arc::new(outcome));
}

/// All that a choice would do now.
pub struct Terms {
    /// The change in health. It never kills.
    pub health: i32,
    /// The change in energy.
    pub energy: i32,
    /// The change in points.
    pub points: i32,
    /// What the player gains or loses for good.
    pub qualities: Qualities,
    /// How many enemies appear.
    pub enemies: i32,
    /// The change in coins.
    pub coins: i32,
    /// How many perks or relics it brings.
    pub boons: i32,
    /// Why it cannot be chosen.
    pub refusal: Option<Refusal>,
    pub(crate) player: Entity,
    phrases: Vec<Text>,
    deeds: Vec<Box<dyn FnOnce(&mut World, Entity)>>,
}

impl Terms {
    pub(crate) fn new(world: &World) -> Self {
        Self {
            health: 0,
            energy: 0,
            points: 0,
            qualities: Qualities::default(),
            enemies: 0,
            coins: 0,
            boons: 0,
            refusal: None,
            player: world.player(),
            phrases: Vec::new(),
            deeds: Vec::new(),
        }
    }

    /// Adds a deed, which is given the player, and its words. They are empty only for what neither
    /// costs nor gives anything.
    pub fn add(&mut self, phrase: Text, deed: impl FnOnce(&mut World, Entity) + 'static) {
        self.phrases.extend(Some(phrase).filter(|phrase| !phrase.is_empty()));
        self.deeds.push(Box::new(deed));
    }

    /// Refuses the choice if this check failed.
    pub fn require(&mut self, check: Result<(), Refusal>) {
        self.refusal = self.refusal.take().or(check.err());
    }

    /// The player's health and its maximum, after the outcomes so far.
    pub fn health_left(&self, world: &World) -> (i32, i32) {
        let more = self.qualities.stats.health;
        let health = combat::health(world, self.player) + self.health + more;
        (health.max(1), (world.stats(self.player).health + more).max(1))
    }

    /// Every price and gift, in words. It is empty if there is none.
    pub fn summary(&self) -> Text {
        Text::join(&self.phrases, text!("outcome-separator"))
    }

    pub(crate) fn fulfil(self, world: &mut World) {
        self.deeds.into_iter().for_each(|deed| deed(world, self.player));
    }
}
