//! A bot that plays while it is watched. Its game is its own, and nothing of it is stored.

use bevy::prelude::*;
use bot::{Bot, Skill, StallDetector};
use rules::{Command, Game, Observation, Report, Rules};
use storage::Start;

use super::caption::caption;
use super::playback::{Cut, Reel, Viewer, ending};
use crate::{Arrived, Lobby, Played, Run, intent};

/// The most commands in one drawn frame, so that the window still answers at any speed.
pub(super) const MOST_AT_ONCE: usize = 25;

/// A bot and its game.
pub(super) struct Performer {
    pub skill: Skill,
    pub start: Start,
    game: Game,
    bot: Bot,
    in_arena: bool,
    headway: StallDetector,
    /// It has died, won or come to a stop.
    pub finished: bool,
    /// It is hurried along until it has left this floor.
    pub leaving: Option<u32>,
}

impl Performer {
    /// Gives the run to draw too.
    pub fn begin(skill: Skill, start: Start, rules: &Rules) -> Result<(Viewer, Run), String> {
        let game = start.begin(rules)?;
        let mut run = Run::recorded(game.observe());
        run.record(game.opening().messages.iter().cloned());
        let performer = Self {
            skill,
            start,
            in_arena: !game.reveal().map.rows().iter().any(|row| row.contains('>')),
            game,
            bot: Bot::new(skill),
            headway: StallDetector::default(),
            finished: false,
            leaving: None,
        };
        Ok((Viewer::new(Reel::Live(Box::new(performer)), "The run begins".into()), run))
    }

    /// Whether this is a scenario with no way down and nobody left to fight.
    fn has_cleared(&self, seen: &Observation) -> bool {
        self.in_arena
            && seen.enemies().next().is_none()
            && self.game.reveal().enemies().next().is_none()
    }

    /// Plays one command, or says why the bot can go no further.
    fn act(&mut self, seen: &Observation) -> Result<(Command, Report), String> {
        if self.headway.stalls_at(seen) {
            return Err("The bot has stopped: it is getting nowhere.".into());
        }
        let command = self.bot.decide(seen);
        let report = self.game.play(&command);
        Ok((command, report.map_err(|refusal| format!("The bot has stopped: {refusal}"))?))
    }
}

/// Has the bot play some commands, and shows the last.
pub(super) fn play(world: &mut World, viewer: &mut Viewer, commands: usize, cut: Cut) {
    let Reel::Live(performer) = &mut viewer.reel else { return };
    let mut run = world.resource_mut::<Run>();
    let (floor, mut last, mut cleared) = (run.seen.floor, None, false);
    for _ in 0..commands.min(MOST_AT_ONCE) {
        match performer.act(&run.seen) {
            Ok((command, report)) => {
                run.seen = performer.game.observe();
                run.record(report.messages.iter().cloned());
                viewer.frame += 1;
                last = Some((command, report));
            }
            Err(why) => {
                run.warn(why.clone());
                viewer.fault = Some(why);
            }
        }
        cleared = !run.is_over() && performer.has_cleared(&run.seen);
        performer.finished = run.is_over() || cleared || viewer.fault.is_some();
        if performer.finished || run.seen.floor != floor {
            performer.leaving = None;
            break;
        }
    }
    let (finished, elsewhere) = (performer.finished, run.seen.floor != floor);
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
    let Reel::Live(performer) = &mut viewer.reel else { return };
    let own = performer.game.rules();
    let newer = lobby.named(own.name()).filter(|it| it.fingerprint() != own.fingerprint());
    let Some(rules) = newer.filter(|_| !performer.finished) else { return };
    match performer.game.reload(rules) {
        Ok(report) => {
            run.seen = performer.game.observe();
            run.record(report.messages);
        }
        Err(refusal) => run.warn(format!("The bot keeps the content that it had. {refusal}")),
    }
}
