//! The driver that gives each unit its action, oldest first, finishing each before the next.

use std::sync::Arc;

use abilities::{Ability, Bills};
use combat::{Sheets, is_alive};
use content::Family;
use engine::Clock;
use engine::prelude::*;
use engine::turn::ActionBegins;
use serde::de::DeserializeOwned;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Behaviour>()
        .save_component::<Inert>("inert")
        .add_answer(1000, excuse_the_inert)
        .add_to_phase(Phase::Allies, 100, |world: &mut World| act(world, Side::Ally))
        .add_to_phase(Phase::Enemies, 100, |world: &mut World| act(world, Side::Enemy));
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

fn act(world: &mut World, side: Side) {
    // Those who are summoned meanwhile have higher ids, so they get their action too.
    let mut newest = UnitId(0);
    loop {
        let waiting = |&unit: &Entity| world.side_of(unit) == side && world.id_of(unit) > newest;
        let units: Vec<Entity> = world.units().filter(waiting).collect();
        let Some(&last) = units.last() else { return };
        newest = world.id_of(last);
        for unit in units {
            if world.resource::<Clock>().is_over() {
                return;
            }
            if is_alive(world, unit) {
                take_action(world, unit);
            }
        }
    }
}

fn take_action(world: &mut World, unit: Entity) {
    run_stages(world, ActionBegins(unit));
    if world.get::<Inert>(unit).is_some() || permit(world, unit, []).is_err() {
        return;
    }
    if let Some(behaviour) = world.sheet(unit).shared::<Behaviour>() {
        behaviour.0.iter().any(|tactic| tactic.attempt(world, unit));
    }
}
