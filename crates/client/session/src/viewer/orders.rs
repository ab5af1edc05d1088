//! What intents mean while a run is watched. None of them reaches a game or the save.

use bevy::prelude::*;
use rules::Direction;

use super::playback::{self, Cut, Reel};
use super::{Changeover, Viewer};
use crate::{Inspection, Intent, Modal, Modals, Run, Screen, intent, look, modal, screen};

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

pub(crate) fn obey(world: &mut World, intent: Intent) {
    let uncovered = world.resource::<Modals>().0.is_empty();
    match intent {
        Intent::Quit => _ = world.write_message(AppExit::Success),
        _ if screen::current(world) == Screen::Loading => {}
        Intent::Open(panel) if can_be_read(panel) => modal::open(world, panel),
        Intent::Toggle(panel) if can_be_read(panel) => {
            let was_on_top = world.resource::<Modals>().0.last() == Some(&panel);
            if was_on_top {
                modal::close(world);
            } else {
                modal::toggle(world, panel);
            }
        }
        Intent::Back if !uncovered => _ = modal::close(world),
        _ if !uncovered => {}
        Intent::Back if world.resource::<Inspection>().0.is_none() => work(world, Transport::Leave),
        Intent::Back | Intent::Deselect => intent::inspect(world, None),
        Intent::Select(tile) => intent::inspect(world, Some(tile)),
        Intent::Inspect(tile) => intent::inspect(world, tile),
        Intent::NextTarget => look::next_enemy(world),
        Intent::Look => look::begin(world),
        other => transport_of(&other).into_iter().for_each(|control| work(world, control)),
    }
}

/// The panels that are worth opening when nothing in them can be done.
fn can_be_read(panel: Modal) -> bool {
    use Modal::*;
    matches!(
        panel,
        Inventory | Advancement | Customize | Vows | History | Manual | Controls | Settings | Sound
    )
}

fn transport_of(intent: &Intent) -> Option<Transport> {
    use Direction::*;
    Some(match *intent {
        Intent::Transport(control) => control,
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
                return super::watch_bot(world, skill, start);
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
