//! Exploring, travelling, running and resting, at a pace that can be watched and interrupted.

use std::time::Duration;

use assist::{Activity, Click, Drain, Plan, Stop, Upkeep};
use bevy::prelude::*;
use rules::{Command, Pos, Tone};

use crate::question::play_or_ask;
use crate::{Inspection, Modal, Modals, Phase, Played, Run, Settings, aiming, intent, modal, run};

/// The time between steps.
const STEP: Duration = Duration::from_millis(45);

/// The time between the turns of a rest.
const REST: Duration = Duration::from_millis(3);

/// A frame that took longer catches up only this much, so that the player can still step in.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

pub(crate) fn plugin(app: &mut App) {
    let go_on = keep_walking.after(intent::apply_intents).in_set(Phase::Apply);
    app.init_resource::<AcceptedUpkeep>()
        .add_systems(Update, (go_on.run_if(resource_exists::<Walking>), forget_accepted_upkeep));
}

/// The player is exploring, travelling, running or resting. Absent otherwise.
#[derive(Resource)]
pub struct Walking {
    activity: Activity,
    /// The time not yet spent on turns. None in the first frame, whose time passed before the key.
    saved: Option<Duration>,
}

impl Walking {
    /// What the player asked for.
    pub fn plan(&self) -> Plan {
        self.activity.plan()
    }
}

/// What [`Modal::Upkeep`] asks.
#[derive(Resource)]
pub struct UpkeepQuestion {
    /// What the player is about to do.
    pub plan: Plan,
    /// What it would cost.
    pub drain: Drain,
}

/// The upkeep that the player chose to walk with, and is not asked about again.
#[derive(Resource, Default)]
struct AcceptedUpkeep(i32);

fn forget_accepted_upkeep(run: If<Res<Run>>, mut accepted: ResMut<AcceptedUpkeep>) {
    if run.seen.player.upkeep == 0 {
        accepted.0 = 0;
    }
}

/// Sets out, or asks about upkeep first, or says why not.
pub(crate) fn propose(world: &mut World, plan: Plan) {
    aiming::stop(world);
    let (seen, accepted) = (&world.resource::<Run>().seen, world.resource::<AcceptedUpkeep>().0);
    let drain = Drain::of(plan, seen)
        .filter(|drain| plan == Plan::Rest || drain.upkeep > accepted)
        .filter(|_| Activity::begin(plan, Upkeep::Dismiss, seen).is_ok());
    match drain {
        Some(_) if world.resource::<Settings>().always_dismiss_upkeep => {
            begin(world, plan, Upkeep::Dismiss);
        }
        Some(drain) => {
            world.insert_resource(UpkeepQuestion { plan, drain });
            modal::prompt(world, Modal::Upkeep);
        }
        None => begin(world, plan, Upkeep::Keep),
    }
}

/// Answers the [`UpkeepQuestion`], if it is being asked.
pub(crate) fn answer(world: &mut World, upkeep: Upkeep) {
    if world.resource::<Modals>().0.last() == Some(&Modal::Upkeep)
        && let Some(UpkeepQuestion { plan, drain }) = world.remove_resource()
    {
        modal::back(world);
        if upkeep == Upkeep::Keep {
            world.insert_resource(AcceptedUpkeep(drain.upkeep));
        }
        begin(world, plan, upkeep);
    }
}

/// Does what a click that sends the player to a tile means now.
pub(crate) fn go_to(world: &mut World, tile: Pos) {
    aiming::stop(world);
    let click = match Click::on(&world.resource::<Run>().seen, tile) {
        Ok(click) => click,
        Err(stop) => return run::refuse(world, stop.to_string()),
    };
    // An enemy stays pinned, so that each further strike is one click.
    if !matches!(click, Click::Strike(_)) {
        world.resource_mut::<Inspection>().0 = None;
    }
    match click {
        Click::Wait => _ = play_or_ask(world, Command::wait()),
        Click::Use => modal::use_tile(world),
        Click::Strike(way) | Click::Step(way) => _ = play_or_ask(world, Command::step(way)),
        Click::Travel(_) => propose(world, Plan::Travel(tile)),
    }
}

/// Stops, and says whether there was anything to stop.
pub(crate) fn interrupt(world: &mut World) -> bool {
    world.remove_resource::<Walking>().inspect(|_| tell(world, &Stop::Interrupted)).is_some()
}

fn begin(world: &mut World, plan: Plan, upkeep: Upkeep) {
    match Activity::begin(plan, upkeep, &world.resource::<Run>().seen) {
        Ok(mut activity) => {
            // The panel would hide whatever turns up.
            world.resource_mut::<Inspection>().0 = None;
            if take_turn(world, &mut activity) {
                world.insert_resource(Walking { activity, saved: None });
            }
        }
        // With nothing left to explore, the next question is where to go.
        Err(Stop::Explored | Stop::ExploredUpTo(_)) if knows_a_place(world.resource()) => {
            modal::open(world, Modal::Destinations);
        }
        Err(stop) => run::refuse(world, stop.to_string()),
    }
}

fn knows_a_place(run: &Run) -> bool {
    !assist::destinations(&run.seen).is_empty()
}

fn keep_walking(world: &mut World) {
    let Some(Walking { mut activity, saved }) = world.remove_resource() else { return };
    // The game's own clock skips most of a slow frame, which would slow the walk with it.
    let frame = world.resource::<Time<Real>>().delta().min(LONGEST_FRAME);
    let mut saved = saved.map_or(Duration::ZERO, |saved| saved + frame);
    let pace = if activity.plan() == Plan::Rest { REST } else { STEP };
    while let Some(left) = saved.checked_sub(pace) {
        saved = left;
        if !take_turn(world, &mut activity) {
            return;
        }
    }
    world.insert_resource(Walking { activity, saved: Some(saved) });
}

/// Plays the activity's command, and says whether there is another.
fn take_turn(world: &mut World, activity: &mut Activity) -> bool {
    let mut cursor = world.resource::<Messages<Played>>().get_cursor_current();
    play_or_ask(world, activity.command().clone());
    // With nothing played, a refusal is in the log or a question is on the screen.
    let Some(Played(report)) = cursor.read(world.resource()).last() else { return false };
    let onward = activity.advance(&world.resource::<Run>().seen, report);
    onward.inspect_err(|stop| tell(world, stop)).is_ok()
}

fn tell(world: &mut World, stop: &Stop) {
    // These are plain to see, or in the log already.
    if !matches!(
        stop,
        Stop::Arrived
            | Stop::Over
            | Stop::Alert(rules::Alert { trigger: rules::Trigger::ToldNews, .. })
    ) {
        let tone = if stop.is_danger() { Tone::Warning } else { Tone::Plain };
        run::note(world, tone, stop.to_string());
    }
}
