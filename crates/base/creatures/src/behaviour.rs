//! What a unit may choose to do.

use std::sync::Arc;

use abilities::{Ability, UpkeepCharges};
use content::Family;
use engine::prelude::*;
use serde::de::DeserializeOwned;

use crate::Actor;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Behaviour>()
        .save_component::<Inert>("inert")
        .add_answer(UpkeepCharges::EXEMPTIONS, excuse_the_inert);
}

/// What a creature may do with its action, listed in its `behaviour` part. It takes the first that
/// applies.
#[content::documented]
pub trait Tactic: Send + Sync {
    /// A cheap test that is false only if it cannot apply. Most units are idle in most turns, and
    /// this is all that they then cost.
    fn may_apply(&self, _world: &World, _actor: &Actor) -> bool {
        true
    }

    /// Does it if it applies, and says whether the action was spent. If not, nothing has changed.
    /// It is called only after [`Self::may_apply`] has said yes.
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool;

    /// The abilities that it would use for this unit, for inspection.
    fn abilities(&self, _world: &World, _unit: Entity) -> Vec<Id<Ability>> {
        Vec::new()
    }

    /// What inspection should say of it besides.
    fn explain(&self, _world: &World) -> Option<Text> {
        None
    }
}

impl Family for dyn Tactic {
    const NOUN: &'static str = "tactic";
}

/// Lets behaviours list a tactic under this name.
pub fn add_tactic<T: Tactic + DeserializeOwned + 'static>(app: &mut App, name: &'static str) {
    app.schema().add_member::<dyn Tactic, T>(name, |tactic| Arc::new(tactic));
}

/// What it does with its action, in order of preference. Without this it does nothing.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Behaviour(pub Lenient<Named<dyn Tactic>>);

impl Part for Behaviour {
    const NAME: &'static str = "behaviour";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature, Holder::Status, Holder::Other];
}

/// A scenario's unit that never acts and pays no upkeep.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Inert;

fn excuse_the_inert(world: &World, bills: &mut UpkeepCharges) {
    bills.0.retain(|charge| world.get::<Inert>(charge.payer).is_none());
}
