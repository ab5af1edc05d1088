//! What abilities do.

use std::sync::Arc;

use content::Family;
use engine::prelude::*;
use serde::de::DeserializeOwned;

use crate::{Casting, Profile, Target};

/// What an ability does, in order: `effects: [Damage(scale: 1.5), Unsummon]`. "Everyone caught" is
/// each enemy in its area.
#[content::documented]
pub trait Effect: Send + Sync {
    /// Refuses a use that could do nothing, however it is aimed.
    fn check(&self, _world: &World, _casting: &Casting) -> Result<(), Refusal> {
        Ok(())
    }

    /// Does it.
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target);

    /// Says what [`Self::apply`] would do, from the same numbers.
    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary);

    /// What its hits are called, if not as their ability.
    fn hit_name(&self) -> Option<&Text> {
        None
    }
}

impl Family for dyn Effect {
    const NOUN: &'static str = "effect";
}

/// What an ability would do for one user now.
#[derive(Default)]
pub struct Summary {
    /// Short phrases, such as "10 damage".
    pub phrases: Vec<Text>,
    /// The damage of its hardest hit.
    pub damage: i32,
    /// The health that it would restore.
    pub healing: i32,
    /// The energy that it would cost each turn.
    pub upkeep: i32,
    /// The same as numbers, by which a bot decides when to use it.
    pub profile: Profile,
    /// The statuses that its phrases name as given.
    pub statuses: Vec<Id<combat::Status>>,
    /// The place of the last phrase of damage, and the figures in it.
    pub(crate) last_damage: Option<(usize, Text)>,
}

/// Lets abilities list an effect under this name.
pub fn add_effect<T: Effect + DeserializeOwned + 'static>(app: &mut App, name: &'static str) {
    app.schema().add_member::<dyn Effect, T>(name, |effect| Arc::new(effect));
}
