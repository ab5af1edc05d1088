//! Statuses: timed ones, stacks and flags. What each does is the parts that it gives its bearer.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_ecs::query::{QueryState, Without};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;
use engine::turn::ActionBegins;

use crate::ailments::{hardening, is_warded};
use crate::happenings::{StatusEnded, StatusGained};
use crate::{Gone, SheetBuilder, is_alive, refresh};

const STATUS_TIMERS: i32 = 0;
/// Low enough for any sum of them to be a number of the rules.
const MOST_STACKS: u32 = 1_000_000;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Status>()
        .save_component::<Statuses>("statuses")
        .add_answer(SheetBuilder::STATUSES, add_parts)
        .add_stage(ActionBegins::STATUSES, count_action)
        .add_to_phase(Phase::Recovery, STATUS_TIMERS, run_down);
}

/// Conditions that come and go. What one does is the parts that it gives.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// What a dose's `amount` means.
    pub counts: Counts,
    /// Whether its bearer is outlined on the map, in its colour.
    #[serde(default)]
    pub outline: bool,
    /// What it gives its bearer.
    #[serde(default)]
    pub parts: Parts,
    /// Whether it takes hold on nobody but the player.
    #[serde(default)]
    pub player_only: bool,
    /// The status that follows when its turns run out.
    #[serde(default)]
    pub then: Option<Affliction>,
}

impl Definition for Status {
    const SECTION: &'static str = "statuses";
    const NOUN: &'static str = "status";

    fn holder(_: &dyn Fn(&str) -> bool) -> Holder {
        Holder::Status
    }
}

/// What the amount of a status means.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Counts {
    /// It lasts for that many of the bearer's actions. A new dose refreshes it, and does not add.
    Turns,
    /// Doses add up, and last until something uses them. Its parts count once, however many there
    /// are.
    Stacks,
    /// It is there or not, and does not run out.
    Flag,
}

/// A dose of a status.
#[content::documented(shared)]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    /// Which status.
    pub status: Id<Status>,
    /// Its turns or stacks.
    #[serde(default)]
    pub amount: Count,
}

impl Affliction {
    /// Gives the dose, if the unit can take it.
    pub fn inflict(self, world: &mut World, unit: Entity) {
        give_status(world, None, unit, self.status, self.amount.unsigned(), u32::MAX);
    }

    /// The same, as the work of a unit.
    pub fn inflict_by(self, world: &mut World, giver: Entity, unit: Entity) {
        give_status(world, Some(giver), unit, self.status, self.amount.unsigned(), u32::MAX);
    }

    /// Such as "Poison for 3 turns".
    pub fn summary(self, world: &World) -> Text {
        Status::dose(world, self.status, self.amount.unsigned())
    }
}

/// Gives a dose of a status, if the unit can take it, but does not raise it above `most`.
pub fn give_status(
    world: &mut World,
    giver: Option<Entity>,
    unit: Entity,
    id: Id<Status>,
    dose: u32,
    most: u32,
) {
    let (status, had) = (world.def(id), status_amount(world, unit, id));
    let is_full = status.counts == Counts::Stacks && had >= most;
    if dose.min(most) == 0 || is_full || !is_alive(world, unit) || !can_gain(world, unit, id) {
        return;
    }
    let amount = match status.counts {
        Counts::Stacks => had.saturating_add(dose).min(most).min(MOST_STACKS),
        Counts::Turns if had >= Status::ENDLESS => dose.min(most),
        Counts::Turns | Counts::Flag => had.max(dose.min(most)),
    };
    let amount = amount.min(StatusLimit::of(world, unit, id));
    set_status(world, unit, id, amount);
    let event = Event::new("status_gained").on(world, unit).about(Subject::of(id, &status.look));
    event.with("amount", amount).with("renewed", had > 0).show(world);
    let own = (giver == Some(unit)).then(|| (world.id_of(unit), id));
    if let Some((own, mut doses)) =
        own.and_then(|own| Some((own, world.get_resource_mut::<crate::OwnDoses>()?)))
    {
        doses.0.push(own);
    }
    run_stages(world, StatusGained { unit, giver, status: id, amount: dose });
}

/// Takes some turns or stacks of a status away, and reports it if they were the last.
pub fn take_status(world: &mut World, unit: Entity, status: Id<Status>, amount: u32) {
    match status_amount(world, unit, status).saturating_sub(amount) {
        0 => end_status(world, unit, status),
        left if amount > 0 => set_status(world, unit, status, left),
        _ => {}
    }
}

/// How much of a status can this unit have? It begins as any amount.
pub struct StatusLimit {
    /// Who would gain it.
    pub unit: Entity,
    /// Which.
    pub status: Id<Status>,
    /// The most turns or stacks; 0 if it cannot take hold.
    pub most: u32,
}

impl StatusLimit {
    /// The amount is limited.
    pub const LIMIT: i32 = 0;

    fn of(world: &World, unit: Entity, status: Id<Status>) -> u32 {
        ask(world, Self { unit, status, most: u32::MAX }).most
    }
}

impl Status {
    /// This many turns never run down.
    pub const ENDLESS: u32 = 1_000_000;

    /// An amount of a status in words, such as "Poison for 3 turns".
    pub fn dose(world: &World, id: Id<Self>, amount: u32) -> Text {
        let status = &world.table()[id];
        let (name, left) = (&status.look.name, status.remaining(amount));
        match status.counts {
            Counts::Stacks => text!("dose-stacks", status = name, stacks = left),
            Counts::Turns if !status.is_endless(amount) => {
                text!("dose-turns", status = name, turns = left)
            }
            Counts::Turns | Counts::Flag => name.clone(),
        }
    }

    /// Whether an amount of it stays until something ends it, though it counts turns.
    pub fn is_endless(&self, amount: u32) -> bool {
        self.counts == Counts::Turns && amount >= Self::ENDLESS
    }

    /// An amount in words, such as "3 turns"; empty for a flag, and if it is endless.
    pub fn remaining(&self, amount: u32) -> Text {
        match self.counts {
            Counts::Turns if !self.is_endless(amount) => text!("turns", count = amount),
            Counts::Stacks => text!("stacks", count = amount),
            Counts::Turns | Counts::Flag => Text::default(),
        }
    }
}

/// The statuses on a unit.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Statuses(BTreeMap<Id<Status>, Dose>);

#[derive(Clone, Serialize, Deserialize)]
struct Dose {
    amount: u32,
    /// Whether the bearer has had an action since the dose; only then does a turn count.
    acted: bool,
}

impl Statuses {
    /// Whether a status is among them.
    pub fn has(&self, status: Id<Status>) -> bool {
        self.0.contains_key(&status)
    }

    /// Each status of a unit, with its amount.
    pub fn of(world: &World, unit: Entity) -> impl Iterator<Item = (Id<Status>, u32)> {
        world
            .get::<Self>(unit)
            .into_iter()
            .flat_map(|it| &it.0)
            .map(|(id, dose)| (*id, dose.amount))
    }
}

/// The turns or stacks that a unit has of a status.
pub fn status_amount(world: &World, unit: Entity, status: Id<Status>) -> u32 {
    world.get::<Statuses>(unit).and_then(|it| it.0.get(&status)).map_or(0, |dose| dose.amount)
}

/// Whether a status can take hold on a unit.
pub fn can_gain(world: &World, unit: Entity, status: Id<Status>) -> bool {
    (unit == world.player() || !world.table()[status].player_only)
        && !is_warded(world, unit, status)
        && (hardening(world, unit, status).is_none() || status_amount(world, unit, status) == 0)
        && StatusLimit::of(world, unit, status) > 0
}

/// Sets the amount of a status, silently. Zero removes it.
pub fn set_status(world: &mut World, unit: Entity, status: Id<Status>, amount: u32) {
    let amount = if world.table()[status].counts == Counts::Flag { amount.min(1) } else { amount };
    let mut entity = world.entity_mut(unit);
    let doses = &mut entity.entry::<Statuses>().or_default().into_mut().into_inner().0;
    match amount {
        0 => doses.remove(&status),
        _ => doses.insert(status, Dose { amount, acted: false }),
    };
    refresh(world, unit);
}

/// Ends a status before its time, and reports it. Nothing follows from it.
pub fn end_status(world: &mut World, unit: Entity, status: Id<Status>) {
    if status_amount(world, unit, status) > 0 {
        set_status(world, unit, status, 0);
        let subject = Subject::of(status, &world.table()[status].look);
        Event::new("status_ended").on(world, unit).about(subject).show(world);
        run_stages(world, StatusEnded { unit, status, cured: false });
    }
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    for (id, _) in Statuses::of(world, builder.unit) {
        let status = &world.table()[id];
        builder.add(&status.look, &status.parts);
    }
}

fn count_action(world: &mut World, action: &mut ActionBegins) {
    let is_waiting = |statuses: &Statuses| statuses.0.values().any(|dose| !dose.acted);
    if world.get::<Statuses>(action.0).is_some_and(is_waiting)
        && let Some(mut statuses) = world.get_mut::<Statuses>(action.0)
    {
        statuses.0.values_mut().for_each(|dose| dose.acted = true);
    }
}

/// The units that have had any status.
pub(crate) type Bearers = QueryState<(&'static UnitId, Entity, &'static Statuses), Without<Gone>>;

/// Each status of a `wanted` kind on each living unit, oldest unit first.
pub(crate) fn doses(
    world: &World,
    bearers: &mut Bearers,
    wanted: impl Fn(&Status) -> bool,
) -> Vec<(Entity, Id<Status>)> {
    let (table, mut all) = (world.table::<Status>(), Vec::new());
    bearers.iter(world).for_each(|(&age, unit, statuses)| {
        all.extend(statuses.0.keys().filter(|&&id| wanted(&table[id])).map(|&id| (age, unit, id)));
    });
    all.sort_by_key(|&(age, ..)| age);
    all.into_iter().map(|(_, unit, id)| (unit, id)).collect()
}

fn run_down(world: &mut World, bearers: &mut Bearers) {
    for (unit, id) in doses(world, bearers, |status| status.counts == Counts::Turns) {
        let Some(mut statuses) = world.get_mut::<Statuses>(unit) else { continue };
        let Some(dose) = statuses.0.get_mut(&id).filter(|dose| dose.acted) else { continue };
        dose.amount -= u32::from(dose.amount < Status::ENDLESS);
        if dose.amount == 0 {
            let status = world.def(id);
            set_status(world, unit, id, 0);
            Event::new("status_ended")
                .on(world, unit)
                .about(Subject::of(id, &status.look))
                .show(world);
            run_stages(world, StatusEnded { unit, status: id, cured: false });
            for next in status.then.into_iter().chain(hardening(world, unit, id)) {
                next.inflict(world, unit);
            }
        }
    }
}
