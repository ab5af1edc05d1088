//! Putting the frames of a recording, or the commands of a bot, on the screen.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bot::Ending;
use rules::{Observation, Tone, text};
use session::{Arrived, Inspection, Lobby, Modals, Phase, Played, Run, Screen, commands};
use storage::Frame;

use crate::Viewer;
use crate::caption::caption;
use crate::live_bot::MOST_AT_ONCE;
use crate::viewer::{Cut, Reel, ending};

/// A drawn frame that took more seconds than this catches up only so far.
const LONGEST_FRAME: f32 = 0.2;

pub(crate) fn plugin(app: &mut App) {
    let play_on = (follow_content.run_if(resource_changed::<Lobby>), play_on).chain();
    app.add_systems(Update, play_on.run_if(resource_exists::<Viewer>).in_set(Phase::GoOn));
}

fn play_on(world: &mut World) {
    // Real time, because the game's own clock skips most of a slow frame.
    let seconds = world.resource::<Time<Real>>().delta_secs().min(LONGEST_FRAME);
    let in_view = *world.resource::<State<Screen>>().get() == Screen::Playing
        && world.resource::<Modals>().0.is_empty();
    if !in_view || !world.resource::<Viewer>().playing {
        return;
    }
    world.write_message(RequestRedraw);
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.saved += seconds;
    viewer.since_effects += seconds;
    let speed = viewer.speed();
    let commands = (viewer.saved * f32::from(speed)).floor().max(0.0);
    viewer.saved -= commands / f32::from(speed);
    let frame = viewer.frame + if viewer.is_hurried() { MOST_AT_ONCE } else { commands as usize };
    if commands > 0.0 && frame >= viewer.last_frame() {
        viewer.playing = false;
    }
    // The last blow is never skipped.
    let cut = if viewer.is_rushing() { Cut::Rush } else { Cut::Step };
    show(world, frame, cut);
}

/// Puts a frame on the screen, or stops at the present one if that is damaged.
pub(super) fn show(world: &mut World, frame: usize, cut: Cut) {
    world.resource_scope(|world, mut viewer: Mut<Viewer>| {
        let frame = frame.min(viewer.last_frame());
        let ahead = frame.saturating_sub(viewer.frame);
        if frame == viewer.frame {
            return;
        }
        let Reel::Recorded(recording) = &mut viewer.reel else {
            return play_bot(world, &mut viewer, ahead, cut);
        };
        let command = recording.marks().get(frame).and_then(|mark| mark.command.clone());
        match recording.frame(frame) {
            Ok(read) => {
                viewer.caption = caption(command.as_ref(), &read.report);
                present(world, &mut viewer, frame, read, cut);
            }
            Err(error) => {
                let fault =
                    text!("playback-playback-stopped", error = error.to_string()).to_string();
                if viewer.fault.as_ref() != Some(&fault) {
                    commands::note(world, Tone::Warning, fault.clone());
                }
                (viewer.playing, viewer.fault) = (false, Some(fault));
            }
        }
    });
}

fn present(world: &mut World, viewer: &mut Viewer, frame: usize, read: Frame, cut: Cut) {
    let Frame { report, seen } = read;
    let mut run = world.resource_mut::<Run>();
    let first_untold = if frame > viewer.frame && viewer.fault.is_none() {
        viewer.frame + 1
    } else {
        run.log.clear();
        0
    };
    run.record(viewer.messages_of(first_untold, frame).iter().cloned());
    let stage = |seen: &Observation| (seen.floor, seen.map.width(), seen.map.height());
    let elsewhere = stage(&seen) != stage(&run.seen) || commands::has_arrived(&report);
    run.seen = seen;
    (viewer.frame, viewer.fault) = (frame, None);
    if viewer.takes_effects(&report, cut) {
        world.write_message(Played(report));
    }
    if elsewhere || cut == Cut::Jump {
        world.write_message(Arrived);
    }
    // An earlier frame may not know the inspected tile yet.
    let inspected = world.resource::<Inspection>().0;
    if inspected.is_some() {
        Inspection::pin(world, inspected.filter(|_| !elsewhere));
    }
}

/// Why the bot can go no further, if that is its own fault.
fn fault(end: &Ending) -> Option<String> {
    match end {
        Ending::Stalled => Some(text!("playback-bot-stopped-getting").into()),
        Ending::Refused(_, refusal) => {
            Some(text!("playback-bot-stopped", refusal = refusal.to_string()).into())
        }
        _ => None,
    }
}

/// Has the bot play some commands, and shows the last.
fn play_bot(world: &mut World, viewer: &mut Viewer, commands: usize, cut: Cut) {
    let Reel::Live(live_bot) = &mut viewer.reel else { return };
    let mut run = world.resource_mut::<Run>();
    let (floor, mut last, mut cleared) = (run.seen.floor, None, false);
    for _ in 0..commands.min(MOST_AT_ONCE) {
        let end = match live_bot.driver.step(&mut live_bot.game, &run.seen) {
            Ok((command, report)) => {
                run.seen = live_bot.game.observe();
                run.record(report.messages.iter().cloned());
                viewer.frame += 1;
                last = Some((command, report));
                live_bot.driver.ending(&live_bot.game, &run.seen)
            }
            Err(end) => Some(end),
        };
        if let Some(why) = end.as_ref().and_then(fault) {
            run.warn(why.clone());
            viewer.fault = Some(why);
        }
        cleared = matches!(end, Some(Ending::Cleared));
        live_bot.finished = end.is_some();
        if live_bot.finished || run.seen.floor != floor {
            live_bot.leaving = None;
            break;
        }
    }
    let (finished, elsewhere) = (live_bot.finished, run.seen.floor != floor);
    if finished {
        viewer.set_playing(false);
        viewer.ending =
            if cleared { text!("playback-no-enemy-left").into() } else { ending(&run.seen) };
    }
    let Some((command, report)) = last else { return };
    let elsewhere = elsewhere || commands::has_arrived(&report);
    viewer.caption = caption(Some(&command), &report);
    if viewer.takes_effects(&report, if finished { Cut::Step } else { cut }) {
        world.write_message(Played(report));
    }
    if elsewhere {
        viewer.linger();
        world.write_message(Arrived);
        Inspection::pin(world, None);
    }
}

/// Gives the bot's game the content that was just reloaded.
fn follow_content(lobby: Res<Lobby>, mut viewer: ResMut<Viewer>, mut run: ResMut<Run>) {
    let Reel::Live(live_bot) = &mut viewer.reel else { return };
    let own = live_bot.game.rules();
    let newer = lobby.named(own.name()).filter(|it| it.edition() != own.edition());
    let Some(rules) = newer.filter(|_| !live_bot.finished) else { return };
    match live_bot.game.reload(rules) {
        Ok(report) => {
            run.seen = live_bot.game.observe();
            run.record(report.messages);
        }
        Err(refusal) => run.warn(text!("playback-bot-keeps-content", refusal = refusal)),
    }
}
