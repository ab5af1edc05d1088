//! Exploring, travelling, running and resting, at a pace that can be watched and interrupted.

use std::time::Duration;

use crate::play_or_ask;
use assist::{Activity, Drain, Plan, Stop, Upkeep};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::Tone;
use rules::plugin::Register;
use session::{
    Input, Inspection, Intent, Layer, Modal, Modals, Phase, Played, Run, Scope, Settings, commands,
    modal,
};

use crate::aiming;

/// The time between steps.
const STEP: Duration = Duration::from_millis(45);

/// The time between the turns of a rest.
const REST: Duration = Duration::from_millis(3);

/// A frame that took longer catches up only this much, so that the player can still step in.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

/// The [`UpkeepQuestion`].
pub const UPKEEP: Modal = Modal::new("upkeep", Layer::Menu);

pub(crate) fn plugin(app: &mut App) {
    let go_on = keep_walking.run_if(resource_exists::<Walking>).in_set(Phase::GoOn);
    app.init_resource::<AcceptedUpkeep>().add_systems(Update, (go_on, forget_accepted_upkeep));
    // Whatever stops a walk does nothing else.
    app.add_stage(Input::INTERRUPT, |world, input: &mut Input| {
        input.0.take_if(|intent| interrupt(world) && !matches!(intent, Intent::Quit));
    });
}

/// The intent to explore until something stops it.
pub fn explore() -> Intent {
    Intent::request("explore", Scope::OnMap, |world| propose(world, Plan::Explore))
}

/// The intent to rest until energy is full.
pub fn rest() -> Intent {
    Intent::request("rest", Scope::OnMap, |world| propose(world, Plan::Rest))
}

/// The intent to set out without dismissing the upkeep that was asked about.
pub fn go_anyway() -> Intent {
    Intent::request("go anyway", Scope::Answer, |world| answer(world, Upkeep::Keep))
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

/// What [`UPKEEP`] asks.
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
pub fn propose(world: &mut World, plan: Plan) {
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
            modal::prompt(world, UPKEEP);
        }
        None => begin(world, plan, Upkeep::Keep),
    }
}

/// Answers the [`UpkeepQuestion`], if it is being asked.
pub(crate) fn answer(world: &mut World, upkeep: Upkeep) {
    if world.resource::<Modals>().0.last() == Some(&UPKEEP)
        && let Some(UpkeepQuestion { plan, drain }) = world.remove_resource()
    {
        modal::close(world);
        if upkeep == Upkeep::Keep {
            world.insert_resource(AcceptedUpkeep(drain.upkeep));
        }
        begin(world, plan, upkeep);
    }
}

/// Stops, and says whether there was anything to stop.
pub fn interrupt(world: &mut World) -> bool {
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
            modal::open(world, Modal::DESTINATIONS);
        }
        Err(stop) => commands::refuse(world, stop.to_string()),
    }
}

fn knows_a_place(run: &Run) -> bool {
    !assist::destinations(&run.seen).is_empty()
}

fn keep_walking(world: &mut World) {
    world.write_message(RequestRedraw);
    if modal::top(world) == Some(Modal::NOTICE) {
        interrupt(world);
    }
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
        commands::note(world, tone, stop.to_string());
    }
}
