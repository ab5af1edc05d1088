//! A plan being carried out, one command at a time.

use rules::{Command, Observation, Outcome, Report, Trigger};

use crate::exploring::Explorer;
use crate::resting::Rester;
use crate::running::Runner;
use crate::watch::first;
use crate::{Plan, Stop, Upkeep, Watch, ready, upkeep, walking};

/// The most commands for one plan, so that no content can make one go on for ever.
const MOST_COMMANDS: u32 = 10_000;

/// A plan being carried out. Play its [`command`](Self::command), tell it what came of that with
/// [`advance`](Self::advance), and repeat until it gives a [`Stop`].
#[derive(Clone, Debug)]
pub struct Activity {
    plan: Plan,
    command: Command,
    /// Whether the command ends some upkeep, rather than serves the plan.
    dismissing: bool,
    runner: Option<Runner>,
    explorer: Explorer,
    rester: Rester,
    played: u32,
    floor: u32,
    watch: Watch,
}

impl Activity {
    /// Sets out, or says why not.
    pub fn begin(plan: Plan, upkeep: Upkeep, seen: &Observation) -> Result<Self, Stop> {
        ready(seen)?;
        let (command, watch) = (Command::wait(), Watch::new(seen));
        let mut activity = Self {
            plan,
            command,
            dismissing: false,
            runner: None,
            explorer: Explorer::default(),
            rester: Rester::default(),
            played: 0,
            floor: seen.floor,
            watch,
        };
        let dismissal = upkeep::dismissal(&seen.player).filter(|_| upkeep == Upkeep::Dismiss);
        match (activity.decide(seen), dismissal) {
            // Nothing is dismissed for a plan that would then be refused.
            (Ok(_) | Err(Stop::Stalled), Some(command)) => {
                Ok(Self { command, dismissing: true, runner: None, ..activity })
            }
            (first, _) => Ok(Self { command: first?, ..activity }),
        }
    }

    /// What it is for.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// What to play next.
    pub fn command(&self) -> &Command {
        &self.command
    }

    /// Takes in what the command led to, and chooses the next or says why there is none.
    pub fn advance(&mut self, seen: &Observation, report: &Report) -> Result<(), Stop> {
        self.notice(seen, report).map_or(Ok(()), Err)?;
        self.played += 1;
        if self.played >= MOST_COMMANDS {
            return Err(Stop::TooLong);
        }
        self.watch.renew(seen);
        let dismissal = upkeep::dismissal(&seen.player);
        let dismissal = dismissal.filter(|next| self.dismissing && *next != self.command);
        self.dismissing = dismissal.is_some();
        self.command = dismissal.map_or_else(|| self.decide(seen), Ok)?;
        Ok(())
    }

    /// The most urgent reason to stop.
    fn notice(&self, seen: &Observation, report: &Report) -> Option<Stop> {
        if seen.outcome != Outcome::Playing {
            return Some(Stop::Over);
        } else if seen.floor != self.floor {
            return Some(Stop::Arrived);
        }
        let picked_up = report.events.iter().find(|event| event.kind == "picked_up");
        let picked_up = picked_up.and_then(|event| event.subject.as_ref());
        let picked_up = picked_up.filter(|_| matches!(self.plan, Plan::Run(_)));
        let mut alerts = seen.alerts(report);
        alerts.retain(|alert| !alert.routine || self.plan != Plan::Explore);
        (self.watch.danger_among(seen, &alerts))
            .or_else(|| self.watch.glimpse(report))
            .or_else(|| first(&alerts, Trigger::Warning))
            // A status may be the known price of ending some upkeep.
            .or_else(|| self.watch.new_status(seen).filter(|_| !self.dismissing))
            .or((self.plan == Plan::Travel(seen.player.unit.pos)).then_some(Stop::Arrived))
            .or_else(|| first(&alerts, Trigger::ToldNews).or(first(&alerts, Trigger::News)))
            .or_else(|| self.watch.find(seen, &alerts))
            .or(picked_up.map(|item| Stop::PickedUp(item.name.clone())))
    }

    fn decide(&mut self, seen: &Observation) -> Result<Command, Stop> {
        let step = match self.plan {
            Plan::Rest => return self.rester.next(seen),
            Plan::Search(times) if self.played >= times => return Err(Stop::Searched),
            Plan::Search(_) => return Ok(Command::new("search")),
            Plan::Explore => return self.explorer.next(seen),
            Plan::Travel(goal) => walking::travel(seen, goal),
            Plan::Run(heading) => {
                let runner = self.runner.get_or_insert_with(|| Runner::new(heading));
                runner.step(seen, seen.player.unit.pos)
            }
        };
        step.map(Command::step)
    }
}
