//! A command, and the phases that follow it if it takes a turn.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use serde::{Deserialize, Serialize};
use text::{Text, text};

use crate::{
    Cause, Events, Narrator, Quote, Refusal, Register, Report, Roster, Units, order, run_stages,
    tied_stages,
};

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Clock>("clock");
}

/// The schedules that run, in this order, after the player has acted.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// Lingering harm bites.
    Afflictions,
    /// Whatever lasts is paid for, or ends.
    Upkeep,
    /// Effects that cover an area strike.
    Fields,
    /// The player's allies act.
    Allies,
    /// The enemies act.
    Enemies,
    /// Timers run down and energy returns.
    Recovery,
}

/// Whether a run goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It does.
    Playing,
    /// The player died.
    Dead,
    /// The player won.
    Won,
}

/// How far the run has come, and how it ended.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Clock {
    /// Completed turns.
    pub turn: u64,
    ending: Option<(Outcome, SavedCause)>,
    /// Derived from the cause.
    #[serde(skip)]
    wording: Text,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedCause {
    /// Older saves hold the cause in English.
    Worded(String),
    Ids(Cause),
}

impl Clock {
    /// Whether the run goes on.
    pub fn outcome(&self) -> Outcome {
        self.ending.as_ref().map_or(Outcome::Playing, |(outcome, _)| *outcome)
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// What ended the run, in words.
    pub fn cause(&self) -> Option<Text> {
        self.ending.as_ref().map(|(_, cause)| match cause {
            SavedCause::Worded(words) => Text::verbatim(words),
            SavedCause::Ids(_) => self.wording.clone(),
        })
    }

    /// Ends the run, unless it has ended already. Only `cause` is saved, and not its `wording`.
    pub fn end(&mut self, outcome: Outcome, cause: Cause, wording: Text) {
        if !self.is_over() {
            (self.ending, self.wording) = (Some((outcome, SavedCause::Ids(cause))), wording);
        }
    }

    /// Gives the cause of a restored run its words again.
    pub fn word_cause(world: &mut World, word: impl FnOnce(&mut World, &Cause) -> Text) {
        if let Some((_, SavedCause::Ids(cause))) = &world.resource::<Self>().ending {
            let cause = cause.clone();
            world.resource_mut::<Self>().wording = word(world, &cause);
        }
    }
}

/// Work done before the deed of a command that takes a turn.
pub struct TurnBegins;

impl TurnBegins {
    /// The question that the player has left unanswered is noted.
    pub const PROMPTS: i32 = 0;
}

/// Work done when the player's deed would end their turn. A stage clears it to give them another.
pub struct TurnPasses(pub bool);

impl TurnPasses {
    /// One who is hasted acts twice.
    pub const HASTE: i32 = 0;
}

/// Work done when a unit's chance to act has come, whether or not it can use it.
pub struct ActionBegins(pub Entity);

impl ActionBegins {
    /// The action is counted against the unit's statuses.
    pub const STATUSES: i32 = 0;
}

/// Work done when a unit has done something, or waited. Nothing is half done then.
pub struct ActionEnds(pub Entity);

impl ActionEnds {
    /// What the action has set off happens.
    pub const TRIGGERS: i32 = 0;
}

/// Work done at the end of every accepted command, and of setting a run up.
pub struct CommandEnds;

impl CommandEnds {
    /// The player picks up what lies underfoot.
    pub const PICK_UP: i32 = 10;
    /// What the command has earned is awarded.
    pub const PROMOTION: i32 = 50;
    /// Things that lie in sight are noticed.
    pub const NOTICE: i32 = 100;
    /// What is counted for each command starts again.
    pub const RESET: i32 = 1000;
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Priority(i32);

#[derive(Resource, Default)]
struct Priorities(BTreeSet<(Phase, i32)>);

/// A schedule for each phase, in order. Bevy's own store would hash each label twice a turn.
#[derive(Resource, Default)]
struct Phases(Vec<(Phase, Schedule)>);

fn each_phase(world: &mut World, mut work: impl FnMut(&mut World, Phase, &mut Schedule)) {
    let mut phases = std::mem::take(&mut world.get_resource_or_init::<Phases>().0);
    phases.iter_mut().for_each(|(phase, schedule)| work(world, *phase, schedule));
    world.resource_mut::<Phases>().0 = phases;
}

pub(crate) fn add<M>(
    world: &mut World,
    phase: Phase,
    priority: i32,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    let mut priorities = world.get_resource_or_init::<Priorities>();
    priorities.0.insert((phase, priority));
    let ranks: Vec<i32> = priorities.0.iter().filter(|it| it.0 == phase).map(|it| it.1).collect();
    let phases = &mut world.get_resource_or_init::<Phases>().into_inner().0;
    let place = phases.binary_search_by_key(&phase, |it| it.0).unwrap_or_else(|place| {
        let mut schedule = Schedule::new(phase);
        // The default executor costs twenty times as much for systems this small.
        schedule.set_executor(SingleThreadedExecutor::new());
        phases.insert(place, (phase, schedule));
        place
    });
    let schedule = &mut phases[place].1;
    schedule.add_systems(system.in_set(Priority(priority)));
    for pair in ranks.windows(2).filter(|pair| pair.contains(&priority)) {
        schedule.configure_sets(Priority(pair[0]).before(Priority(pair[1])));
    }
}

/// Refuses, as every command does, once the run has ended.
pub fn check_running(world: &World) -> Result<(), Refusal> {
    if world.resource::<Clock>().is_over() { Err(text!("run-is-over").into()) } else { Ok(()) }
}

fn plan(world: &World, command: &str) -> Result<(order::Deed, Quote), Refusal> {
    check_running(world)?;
    order::plan(world, world.player(), command)
}

/// Says whether a command is legal and what it would cost.
pub fn check(world: &World, command: &str) -> Result<Quote, Refusal> {
    plan(world, command).map(|(_, quote)| quote)
}

/// Carries out a command and nothing more, and says whether the rest of a turn is due.
pub fn act(world: &mut World, command: &str) -> Result<bool, Refusal> {
    let (deed, quote) = plan(world, command)?;
    let player = world.player();
    if quote.takes_turn {
        run_stages(world, TurnBegins);
        run_stages(world, ActionBegins(player));
    }
    deed(world, player);
    run_stages(world, ActionEnds(player));
    Ok(quote.takes_turn)
}

/// Carries out a command, in lower case with single spaces, and the whole turn that it starts.
pub fn play(world: &mut World, command: &str) -> Result<Report, Refusal> {
    if act(world, command)? && run_stages(world, TurnPasses(true)).0 {
        each_phase(world, |world, _, schedule| {
            if !world.resource::<Clock>().is_over() {
                schedule.run(world);
            }
        });
        world.resource_mut::<Clock>().turn += 1;
    }
    Ok(conclude(world))
}

/// Tidies up after a command, and hands over what happened.
pub fn conclude(world: &mut World) -> Report {
    run_stages(world, CommandEnds);
    for unit in std::mem::take(&mut world.resource_mut::<Roster>().departed) {
        world.despawn(unit);
    }
    world.clear_trackers();
    let events = std::mem::take(&mut world.resource_mut::<Events>().0);
    Report::new(events, Narrator::of(world), world.resource::<Clock>().turn)
}

/// Describes each place where two systems or stages have no order between them.
pub fn ambiguities(world: &mut World) -> Vec<String> {
    let mut found = tied_stages(world).to_vec();
    each_phase(world, |world, phase, schedule| {
        let settings =
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
        if let Err(error) = schedule.set_build_settings(settings).initialize(world) {
            found.push(format!("{phase:?}: {error}"));
        }
    });
    found
}
