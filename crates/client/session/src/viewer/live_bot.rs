//! A bot that plays while it is watched. Its game is its own, and nothing of it is stored.

use bevy::prelude::*;
use bot::{BotDriver, Ending, Skill};
use rules::{Game, Rules};
use storage::Start;

use super::caption::caption;
use super::playback::{Cut, Reel, Viewer, ending};
use crate::{Arrived, Lobby, Played, Run, intent};

/// The most commands in one drawn frame, so that the window still answers at any speed.
pub(super) const MOST_AT_ONCE: usize = 25;

/// A bot and its game.
pub(super) struct LiveBot {
    pub skill: Skill,
    pub start: Start,
    game: Game,
    driver: BotDriver,
    /// It has died, won or come to a stop.
    pub finished: bool,
    /// It is hurried along until it has left this floor.
    pub leaving: Option<u32>,
}

impl LiveBot {
    /// Gives the run to draw too.
    pub fn begin(skill: Skill, start: Start, rules: &Rules) -> Result<(Viewer, Run), String> {
        let game = start.begin(rules).map_err(|why| why.to_string())?;
        let mut run = Run::recorded(game.observe());
        run.record(game.opening().messages.iter().cloned());
        let live_bot = Self {
            skill,
            start,
            driver: BotDriver::new(skill, &game),
            game,
            finished: false,
            leaving: None,
        };
        Ok((Viewer::new(Reel::Live(Box::new(live_bot)), "The run begins".into()), run))
    }
}

/// Why the bot can go no further, if that is its own fault.
fn fault(end: &Ending) -> Option<String> {
    match end {
        Ending::Stalled => Some("The bot has stopped: it is getting nowhere.".into()),
        Ending::Refused(_, refusal) => Some(format!("The bot has stopped: {refusal}")),
        _ => None,
    }
}

/// Has the bot play some commands, and shows the last.
pub(super) fn play(world: &mut World, viewer: &mut Viewer, commands: usize, cut: Cut) {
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
        viewer.ending = if cleared { "No enemy is left".into() } else { ending(&run.seen) };
    }
    let Some((command, report)) = last else { return };
    viewer.caption = caption(Some(&command), &report);
    if viewer.takes_effects(&report, if finished { Cut::Step } else { cut }) {
        world.write_message(Played(report));
    }
    if elsewhere {
        viewer.linger();
        world.write_message(Arrived);
        intent::inspect(world, None);
    }
}

/// Gives the bot's game the content that was just reloaded.
pub(super) fn follow_content(lobby: Res<Lobby>, mut viewer: ResMut<Viewer>, mut run: ResMut<Run>) {
    let Reel::Live(live_bot) = &mut viewer.reel else { return };
    let own = live_bot.game.rules();
    let newer = lobby.named(own.name()).filter(|it| it.edition() != own.edition());
    let Some(rules) = newer.filter(|_| !live_bot.finished) else { return };
    match live_bot.game.reload(rules) {
        Ok(report) => {
            run.seen = live_bot.game.observe();
            run.record(report.messages);
        }
        Err(refusal) => run.warn(format!("The bot keeps the content that it had. {refusal}")),
    }
}
