//! Playing one run, whatever goes wrong in it.

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use bot::{Bot, STALL_LIMIT, StallDetector};
use rules::{Command, Game, Observation, Outcome};
use storage::RecordingFile;

use crate::notebook::Step;
use crate::{Entry, Fate, Plan, Summary, check_state, check_step};

/// How a run ended, and why.
type End = (Fate, String);

impl Plan {
    /// Plays one run to its end. A fault ends the run and is told in its summary.
    pub fn play(&self, entry: &Entry) -> Summary {
        self.attempt(entry, None)
    }

    /// The same, and writes a recording of every command that the game carried out.
    pub fn record(&self, entry: &Entry, path: &Path) -> io::Result<Summary> {
        let mut commands = Vec::new();
        let summary = self.attempt(entry, Some(&mut commands));
        // A run that ends in a panic cannot be filmed as it goes: its last state is half made.
        let film = || {
            let start = self.start(entry);
            let mut game = start.begin(&self.rules).map_err(io::Error::other)?;
            let mut file = RecordingFile::begin(path, &start, &game)?;
            for command in &commands {
                let report = game.play(command).map_err(io::Error::other)?;
                file.note(&game, command, &report)?;
            }
            file.finish(&game)
        };
        let filmed = catch_unwind(AssertUnwindSafe(film))
            .unwrap_or_else(|panic| Err(io::Error::other(panic_message(&*panic))));
        filmed.map(|()| summary).map_err(|error| {
            let path = path.display().to_string();
            io::Error::other(format!("cannot write {}: {error}", path.escape_debug()))
        })
    }

    fn attempt(&self, entry: &Entry, commands: Option<&mut Vec<Command>>) -> Summary {
        let (seed, clan) = (entry.seed.to_string(), entry.clan.clone());
        let mut summary = Summary { seed, clan, ..Summary::default() };
        let whole_run = || match self.start(entry).begin(&self.rules) {
            Ok(game) => Trial::new(self, game, &mut summary, commands).finish(),
            Err(why) => (Fate::Refused, why),
        };
        let end = catch_unwind(AssertUnwindSafe(whole_run));
        (summary.outcome, summary.cause) =
            end.unwrap_or_else(|panic| (Fate::Panicked, panic_message(&*panic)));
        summary
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let formatted = || panic.downcast_ref::<String>().map(String::as_str);
    panic.downcast_ref::<&str>().copied().or_else(formatted).unwrap_or("no message").into()
}

fn broken(why: String) -> End {
    (Fate::Broken, why)
}

/// A run under way. Unlike `bot::play`, it looks behind the bot's back to check the whole floor.
struct Trial<'a> {
    plan: &'a Plan,
    game: Game,
    bot: Bot,
    seen: Observation,
    summary: &'a mut Summary,
    commands: Option<&'a mut Vec<Command>>,
    first_floor: u32,
    headway: StallDetector,
}

impl<'a> Trial<'a> {
    fn new(
        plan: &'a Plan,
        game: Game,
        summary: &'a mut Summary,
        commands: Option<&'a mut Vec<Command>>,
    ) -> Self {
        let (seen, bot) = (game.observe(), Bot::new(plan.skill));
        summary.note_state(&seen);
        let (first_floor, headway) = (seen.floor, StallDetector::default());
        Self { plan, game, bot, first_floor, seen, summary, commands, headway }
    }

    fn finish(mut self) -> End {
        let mut step = self.check_new_floor().map_err(broken);
        let end = loop {
            match step {
                Ok(()) => step = self.check_goes_on().and_then(|()| self.step()),
                Err(end) => break end,
            }
        };
        self.summary.note_repertoire(&self.seen);
        self.summary.checksum = Some(self.game.checksum().to_string());
        end
    }

    fn check_goes_on(&mut self) -> Result<(), End> {
        let cause = || self.seen.cause.clone().unwrap_or_default();
        let is_fight = self.plan.scenario.is_some();
        let at_peace = |seen: &Observation| seen.enemies().next().is_none();
        Err(match self.seen.outcome {
            Outcome::Won => (Fate::Won, cause().into()),
            Outcome::Dead => (Fate::Dead, cause().into()),
            _ if is_fight && self.seen.floor != self.first_floor => {
                (Fate::Left, "Took the stairs".into())
            }
            _ if is_fight && at_peace(&self.seen) && at_peace(&self.game.reveal()) => {
                (Fate::Won, "No enemy is left".into())
            }
            _ if self.headway.stalls_at(&self.seen) => {
                (Fate::Stalled, format!("no points and no new floor in {STALL_LIMIT} commands"))
            }
            _ => return Ok(()),
        })
    }

    fn step(&mut self) -> Result<(), End> {
        let command = self.bot.decide(&self.seen);
        let played = self.game.play(&command);
        let report = played.map_err(|why| (Fate::Refused, format!("`{command}`: {why}")))?;
        let before = std::mem::replace(&mut self.seen, self.game.glance());
        if let Some(commands) = &mut self.commands {
            commands.push(command);
        }
        let (seen, is_new_floor) = (&self.seen, self.seen.floor > self.summary.deepest);
        self.summary.note_command(&Step { before: &before, seen }, &report);
        let checked = check_step(&before, &report, seen).and_then(|()| match is_new_floor {
            true => self.check_new_floor(),
            false if self.plan.thorough => check_state(&self.game.reveal()),
            false => check_state(seen),
        });
        checked.map_err(broken)
    }

    fn check_new_floor(&self) -> Result<(), String> {
        check_state(&self.game.reveal())?;
        if !self.plan.thorough {
            return Ok(());
        }
        let loaded = Game::restore(&self.plan.rules, &self.game.snapshot())
            .map_err(|why| format!("its save does not load: {why}"))?;
        let same = loaded.checksum() == self.game.checksum();
        same.then_some(()).ok_or_else(|| "its save loads as another run".into())
    }
}
