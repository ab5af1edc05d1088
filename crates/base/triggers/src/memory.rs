//! What the limits of a unit's triggers count.

use std::collections::BTreeMap;

use dungeon::Tower;
use engine::prelude::*;
use engine::{Clock, DryRun};

use crate::listeners::Heard;
use crate::trigger::{Rule, Span};

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Memory>("triggers").add_fleeting::<Memory>();
}

/// It outlasts the triggers, so that taking an item off and putting it on again renews nothing.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    tallies: BTreeMap<String, Tally>,
    /// The last turn in which the unit met an enemy, while it is in a fight.
    pub contact: Option<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    /// The events since it last came round.
    pub count: i32,
    /// The first turn in which it can fire again.
    ready_on: u64,
    /// The floors on which it has fired.
    floors: Vec<u32>,
    used_in_fight: bool,
    used_in_run: bool,
    /// Whether the condition of a threshold held when it was last tested.
    holds: bool,
}

impl Memory {
    pub fn change<T>(world: &mut World, unit: Entity, change: impl FnOnce(&mut Self) -> T) -> T {
        change(&mut world.entity_mut(unit).entry::<Self>().or_default().get_mut())
    }

    pub fn tally(world: &World, unit: Entity, heard: &Heard) -> Tally {
        world
            .get::<Self>(unit)
            .and_then(|it| it.tallies.get(&heard.key()))
            .cloned()
            .unwrap_or_default()
    }

    /// A status that comes again counts afresh.
    pub fn end_status(&mut self, status: Id<combat::Status>) {
        let entry = format!("statuses/{status}/");
        self.tallies
            .iter_mut()
            .filter(|(key, _)| key.starts_with(&entry))
            .for_each(|(_, it)| it.count = 0);
    }

    pub fn end_fight(&mut self) {
        self.contact = None;
        self.tallies.values_mut().for_each(|tally| tally.used_in_fight = false);
    }
}

impl Tally {
    /// The turns until it can fire again.
    pub fn rest(&self, world: &World) -> u64 {
        self.ready_on.saturating_sub(world.resource::<Clock>().turn)
    }

    /// Whether it has had its one firing of this fight, floor or run.
    pub fn is_used(&self, world: &World, rule: &Rule) -> bool {
        match rule.once {
            Some(Span::Fight) => self.used_in_fight,
            Some(Span::Floor) => self.floors.contains(&world.resource::<Tower>().floor),
            Some(Span::Run) => self.used_in_run,
            Some(Span::Turn) | None => false,
        }
    }

    fn mark(&mut self, world: &World, rule: &Rule) {
        let turns =
            rule.cooldown.map(|it| it.unsigned()).or((rule.once == Some(Span::Turn)).then_some(0));
        self.ready_on =
            turns.map_or(0, |turns| world.resource::<Clock>().turn + 1 + u64::from(turns));
        self.used_in_fight = rule.once == Some(Span::Fight);
        self.used_in_run = rule.once == Some(Span::Run);
        // No floor is visited again once the run is past the last.
        if dungeon::depth_beyond(world) > 0 {
            self.floors.clear();
        }
        self.floors
            .extend((rule.once == Some(Span::Floor)).then(|| world.resource::<Tower>().floor));
    }
}

fn is_lucky(world: &mut World, unit: Entity, chance: Fraction) -> bool {
    match world.contains_resource::<DryRun>() {
        _ if chance >= Fraction::ONE => true,
        // A forecast hides no danger, and promises no luck.
        true => chance > Fraction::default() && world.side_of(unit) == Side::Enemy,
        false => engine::happens(world, "triggers", chance),
    }
}

/// Counts an event against a trigger's limits, and says whether it fires.
pub(crate) fn passes_limits(world: &mut World, unit: Entity, heard: &Heard) -> bool {
    let rule = &heard.trigger.rule;
    if rule.every.get() == 1 && rule.once.is_none() && rule.cooldown.is_none() {
        return is_lucky(world, unit, rule.chance);
    }
    let mut tally = Memory::tally(world, unit, heard);
    if tally.rest(world) > 0 || tally.is_used(world, rule) {
        return false;
    }
    tally.count = if tally.count >= rule.every.get() - 1 { 0 } else { tally.count + 1 };
    let fires = tally.count == 0 && is_lucky(world, unit, rule.chance);
    if fires {
        tally.mark(world, rule);
    }
    Memory::change(world, unit, |it| it.tallies.insert(heard.key(), tally));
    fires
}

/// Notes whether the condition of a threshold holds, and says whether that is new.
pub(crate) fn is_crossing(world: &mut World, unit: Entity, heard: &Heard, holds: bool) -> bool {
    let has_changed = Memory::tally(world, unit, heard).holds != holds;
    if has_changed {
        Memory::change(world, unit, |it| it.tallies.entry(heard.key()).or_default().holds = holds);
    }
    has_changed && holds
}
