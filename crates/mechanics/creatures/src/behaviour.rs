//! The driver that gives each unit its action, oldest first, finishing each before the next.

use std::sync::Arc;

use abilities::{Ability, Bills};
use bevy_ecs::query::{Has, QueryState};
use combat::{Sheet, is_alive};
use content::Family;
use engine::prelude::*;
use engine::turn::ActionBegins;
use engine::{Clock, Identity, Roster};
use serde::de::DeserializeOwned;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Behaviour>()
        .save_component::<Inert>("inert")
        .add_answer(1000, excuse_the_inert)
        .add_to_phase(Phase::Allies, 100, |world: &mut World, actors: &mut Actors| {
            act(world, actors, Side::Ally)
        })
        .add_to_phase(Phase::Enemies, 100, |world: &mut World, actors: &mut Actors| {
            act(world, actors, Side::Enemy)
        });
}

/// One thing that a unit may choose to do.
pub trait Tactic: Send + Sync {
    /// Does it if it applies, and says whether the action was spent.
    fn attempt(&self, world: &mut World, unit: Entity) -> bool;

    /// The abilities that it would use for this unit, for inspection.
    fn abilities(&self, _world: &World, _unit: Entity) -> Vec<Id<Ability>> {
        Vec::new()
    }

    /// What inspection should say of it besides.
    fn explain(&self, _world: &World) -> Option<String> {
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

/// Tactics in order of preference. The first that applies is the unit's action.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Behaviour(pub Lenient<Named<dyn Tactic>>);

impl Part for Behaviour {
    const NAME: &'static str = "behaviour";
}

/// A scenario's unit that never acts and pays no upkeep.
#[derive(Component, Serialize, Deserialize)]
pub struct Inert;

fn excuse_the_inert(world: &World, bills: &mut Bills) {
    bills.0.retain(|charge| world.get::<Inert>(charge.payer).is_none());
}

type Actors = QueryState<(&'static Identity, &'static Sheet, Has<Inert>)>;

fn act(world: &mut World, actors: &mut Actors, side: Side) {
    // Those who are summoned meanwhile have higher ids, so they get their action too.
    let mut done = UnitId(0);
    loop {
        let waiting = world.resource::<Roster>().after(done).to_vec();
        let Some(&(youngest, _)) = waiting.last() else { return };
        done = youngest;
        for (_, unit) in waiting {
            let Ok((identity, sheet, inert)) = actors.get(world, unit) else { continue };
            if identity.side == side
                && is_alive(world, unit)
                && !world.resource::<Clock>().is_over()
            {
                let behaviour = sheet.shared().filter(|_| !inert);
                take_action(world, unit, behaviour);
            }
        }
    }
}

fn take_action(world: &mut World, unit: Entity, behaviour: Option<Arc<Behaviour>>) {
    run_stages(world, ActionBegins(unit));
    if let Some(behaviour) = behaviour.filter(|_| permit(world, unit, []).is_ok()) {
        behaviour.0.iter().any(|tactic| tactic.attempt(world, unit));
    }
}
