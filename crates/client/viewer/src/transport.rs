//! What intents mean while a run is watched. None of them reaches a game or the save.

use bevy::prelude::*;
use orders::look;
use rules::Direction;
use rules::plugin::Register;
use session::{Input, Inspection, Intent, Modals, Run, Scope, Screen, modal, screen};

use crate::opening::Changeover;
use crate::viewer::{Cut, Reel};
use crate::{Viewer, opening, playback};

/// How many commands a direction skips when it is told to run.
const LEAP: isize = 25;

/// A control of the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// Play or pause. At the end, play again from the start.
    PlayOrPause,
    /// Pause, and go this many commands on, or back.
    Step(isize),
    /// Go this many speeds up, or down.
    Speed(isize),
    /// Jump to a frame.
    Seek(usize),
    /// Follow a pointer that has stayed down since a [`Self::Seek`].
    Scrub(usize),
    /// Jump to the next change of floor.
    NextFloor,
    /// Jump to the arrival on this floor, or from there to the arrival before.
    PreviousFloor,
    /// Go back to where the viewer was opened.
    Leave,
}

impl From<Transport> for Intent {
    fn from(control: Transport) -> Self {
        Self::request("transport", Scope::Watching, move |world| work(world, control))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Input::WATCHING, |world, input: &mut Input| {
        if let Some(intent) = input.0.take_if(|_| world.contains_resource::<Viewer>()) {
            obey(world, intent);
        }
    });
}

fn obey(world: &mut World, intent: Intent) {
    let uncovered = world.resource::<Modals>().0.is_empty();
    match intent {
        Intent::Quit => _ = world.write_message(AppExit::Success),
        _ if screen::current(world) == Screen::Loading => {}
        Intent::Open(panel) if panel.readable => modal::open(world, panel),
        Intent::Toggle(panel) if panel.readable => modal::toggle(world, panel),
        Intent::Back if !uncovered => _ = modal::close(world),
        _ if !uncovered => {}
        Intent::Back if world.resource::<Inspection>().0.is_none() => work(world, Transport::Leave),
        Intent::Back | Intent::Deselect => Inspection::pin(world, None),
        Intent::Select(tile) => Inspection::pin(world, Some(tile)),
        Intent::Inspect(tile) => Inspection::pin(world, tile),
        Intent::Do(request) if request.scope == Scope::Watching => request.apply(world),
        Intent::NextTarget => look::next_enemy(world),
        Intent::Look => look::begin(world),
        other => transport_of(&other).into_iter().for_each(|control| work(world, control)),
    }
}

fn transport_of(intent: &Intent) -> Option<Transport> {
    use Direction::*;
    Some(match *intent {
        Intent::Wait | Intent::Confirm => Transport::PlayOrPause,
        Intent::Step(East) => Transport::Step(1),
        Intent::Step(West) => Transport::Step(-1),
        Intent::Run(East) => Transport::Step(LEAP),
        Intent::Run(West) => Transport::Step(-LEAP),
        Intent::Step(North) => Transport::Speed(1),
        Intent::Step(South) => Transport::Speed(-1),
        // The diagonals lie on PgUp, PgDn, Home and End.
        Intent::Step(NorthEast) | Intent::Run(North) => Transport::PreviousFloor,
        Intent::Step(SouthEast) | Intent::Run(South) => Transport::NextFloor,
        Intent::Step(NorthWest) => Transport::Seek(0),
        Intent::Step(SouthWest) => Transport::Seek(usize::MAX),
        _ => return None,
    })
}

fn work(world: &mut World, control: Transport) {
    let floor = world.resource::<Run>().seen.floor;
    let mut viewer = world.resource_mut::<Viewer>();
    // A bot can only go on, or begin again.
    if let Reel::Live(live_bot) = &mut viewer.reel {
        live_bot.leaving = None;
        match control {
            Transport::PlayOrPause if live_bot.finished => {
                let (skill, start) = (live_bot.skill, live_bot.start.clone());
                return opening::watch_bot(world, skill, start);
            }
            Transport::NextFloor if !live_bot.finished => {
                live_bot.leaving = Some(floor);
                return viewer.set_playing(true);
            }
            Transport::Seek(_) | Transport::Scrub(_) | Transport::PreviousFloor => return,
            _ => {}
        }
    }
    let (frame, cut) = match control {
        Transport::Leave => return world.insert_resource(Changeover::Leave),
        Transport::Speed(steps) => return viewer.change_speed(steps),
        Transport::PlayOrPause if viewer.is_playing() => return viewer.set_playing(false),
        Transport::PlayOrPause => {
            viewer.set_playing(true);
            if viewer.frame() < viewer.last_frame() {
                return;
            }
            (0, Cut::Jump)
        }
        Transport::Step(commands) => {
            viewer.set_playing(false);
            let cut = match commands {
                1 => Cut::Step,
                -1 => Cut::Quiet,
                _ => Cut::Jump,
            };
            (viewer.frame().saturating_add_signed(commands), cut)
        }
        Transport::Seek(frame) => (frame, Cut::Jump),
        Transport::Scrub(frame) => (frame, Cut::Quiet),
        Transport::NextFloor => (viewer.next_floor(), Cut::Jump),
        Transport::PreviousFloor => (viewer.previous_floor(), Cut::Jump),
    };
    viewer.linger();
    playback::show(world, frame, cut);
}
