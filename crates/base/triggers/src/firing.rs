//! Who answers an event, and in what order.
//!
//! Changes to a hit are made at once. Effects wait in one queue until the hit or the action is over,
//! and whatever they set off joins its end.

use std::collections::VecDeque;
use std::sync::Arc;

use abilities::{Allowance, Casting, Context, Occasion, Target, all_hold, apply_all};
use combat::is_alive;
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::event::{Kind, On};
use crate::listeners::{Heard, listens, triggers_in, triggers_of};
use crate::memory::{is_crossing, passes_limits};
use crate::trigger::Trigger;

/// How many triggers can be set off one by another. What the last of them does sets off no effects.
const DEEPEST: usize = 5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Queue>();
}

/// The triggers that have led to something, each with its bearer.
type Chain = Vec<(Entity, Arc<Trigger>)>;

struct Firing {
    bearer: Entity,
    heard: Heard,
    occasion: Occasion,
    /// It ends with this one.
    chain: Chain,
}

#[derive(Resource, Default)]
struct Queue {
    waiting: VecDeque<Firing>,
    /// That of the firing whose effects are being done.
    chain: Chain,
    is_draining: bool,
}

/// Whether a hit with this subject is the work of a trigger, whatever ability has that id.
pub(crate) fn is_by_trigger(world: &World, subject: &Subject) -> bool {
    world.resource::<Queue>().chain.last().is_some_and(|(_, it)| it.id == subject.id)
}

/// Lets a unit's triggers answer an event, and returns those that fired.
pub(crate) fn raise(
    world: &mut World,
    kind: Kind,
    bearer: Entity,
    occasion: Occasion,
) -> Vec<Heard> {
    let mut heard = match listens(world, bearer, kind.bit()) {
        true => triggers_of(world, bearer, |it| it.of_kind(kind)),
        false => Vec::new(),
    };
    if let Some(id) = occasion.ability.filter(|_| kind.has_ability()) {
        heard.extend(triggers_in(&world.table()[id].parts, &world.table()[id].look, kind));
    } else if let Some(id) = occasion.status.filter(|_| kind == Kind::StatusEnded) {
        heard.extend(triggers_in(&world.table()[id].parts, &world.table()[id].look, kind));
    }
    heard.retain(|it| {
        (kind == Kind::Death || is_alive(world, bearer)) && fire(world, bearer, it, occasion)
    });
    heard
}

fn fire(world: &mut World, bearer: Entity, heard: &Heard, occasion: Occasion) -> bool {
    let (rule, context) = (&heard.trigger.rule, Context::of(bearer, &occasion));
    if let On::Becomes(condition) = &rule.on {
        let holds = condition.holds(world, bearer, &context);
        if !is_crossing(world, bearer, heard, holds) {
            return false;
        }
    }
    let (chain, has_effects) = (&world.resource::<Queue>().chain, !rule.effects.is_empty());
    let is_own =
        |(unit, it): &(Entity, Arc<Trigger>)| *unit == bearer && Arc::ptr_eq(it, &heard.trigger);
    if (!rule.repeats && chain.iter().any(is_own))
        || (has_effects && chain.len() >= DEEPEST)
        || !all_hold(&rule.when, world, &context)
        || !passes_limits(world, bearer, heard)
        || (has_effects && !Allowance::Firings.take(world))
    {
        return false;
    }
    if !rule.changes.is_empty() {
        announce(world, bearer, heard);
    }
    if has_effects {
        let mut chain = world.resource::<Queue>().chain.clone();
        chain.push((bearer, heard.trigger.clone()));
        let firing = Firing { bearer, heard: heard.clone(), occasion, chain };
        if matches!(rule.on, On::Dying) { perform(world, firing) } else { enqueue(world, firing) }
    }
    true
}

fn enqueue(world: &mut World, firing: Firing) {
    let queue = world.resource_mut::<Queue>().into_inner();
    queue.waiting.push_back(firing);
    if queue.waiting.len() == 1 && !queue.is_draining {
        combat::afterwards(world, drain);
    }
}

fn announce(world: &mut World, bearer: Entity, heard: &Heard) {
    if !heard.trigger.rule.quiet {
        let subject = Subject::new(heard.trigger.id, heard.name());
        Event::new("triggered").by(world, bearer).about(subject).show(world);
    }
}

/// Does all that is waiting, if anything is.
pub(crate) fn settle(world: &mut World) {
    if !world.resource::<Queue>().waiting.is_empty() {
        combat::settle(world);
        drain(world);
    }
}

fn drain(world: &mut World) {
    if std::mem::replace(&mut world.resource_mut::<Queue>().is_draining, true) {
        return;
    }
    while let Some(firing) = world.resource_mut::<Queue>().waiting.pop_front() {
        perform(world, firing);
    }
    world.resource_mut::<Queue>().is_draining = false;
}

fn perform(world: &mut World, Firing { bearer, heard, mut occasion, chain }: Firing) {
    // Whoever was left on another floor is no entity any more.
    occasion.other = occasion.other.filter(|&it| world.get_entity(it).is_ok());
    if world.get_entity(bearer).is_err() {
        return;
    }
    let (rule, outer) =
        (&heard.trigger.rule, std::mem::replace(&mut world.resource_mut::<Queue>().chain, chain));
    if rule.changes.is_empty() {
        announce(world, bearer, &heard);
    }
    let centre = world.pos_of(occasion.other.unwrap_or(bearer));
    let direction = Direction::towards(world.pos_of(bearer), centre);
    let target =
        Target { direction, victims: Vec::from_iter(occasion.other), ..Target::on(centre) };
    let casting =
        Casting::of_trigger(bearer, Subject::new(heard.trigger.id, heard.name()), occasion);
    combat::apart(world, |world| {
        apply_all(&rule.effects, world, &casting, &target);
        combat::settle(world);
        test_thresholds(world, bearer);
    });
    world.resource_mut::<Queue>().chain = outer;
}

/// Fires those of a unit's thresholds that it has crossed since they were last tested.
pub(crate) fn test_thresholds(world: &mut World, unit: Entity) {
    if listens(world, unit, Kind::Becomes.bit()) {
        raise(world, Kind::Becomes, unit, Occasion::default());
    }
}
