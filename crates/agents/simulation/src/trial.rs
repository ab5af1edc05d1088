//! Playing one run, whatever goes wrong in it.

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use bot::{BotDriver, Ending, STALL_LIMIT};
use rules::{Command, Game, Observation, Text, text};
use storage::RecordingFile;

use crate::tracking::Step;
use crate::{Entry, Fate, Plan, Summary, check_state, check_step};

/// How a run ended, and why.
type End = (Fate, Text);

impl Plan {
    /// Plays one run to its end. A fault ends the run and is told in its summary.
    pub fn play(&self, entry: &Entry) -> Summary {
        self.attempt(entry, None)
    }

    /// The same, and writes a recording of every command that the game carried out.
    pub fn record(&self, entry: &Entry, path: &Path) -> io::Result<Summary> {
        let mut commands = Vec::new();
        let summary = self.attempt(entry, Some(&mut commands));
        // A run that ends in a panic cannot be recorded as it goes: its last state is half made.
        let replay = || {
            let start = self.start(entry).map_err(io::Error::other)?;
            let mut game = start.begin(&self.rules).map_err(io::Error::other)?;
            let mut file = RecordingFile::begin(path, &start, &game)?;
            for command in &commands {
                let report = game.play(command).map_err(io::Error::other)?;
                file.note(&game, command, &report)?;
            }
            file.finish(&game)
        };
        let recorded = catch_unwind(AssertUnwindSafe(replay))
            .unwrap_or_else(|panic| Err(io::Error::other(panic_message(&*panic).to_string())));
        recorded.map(|()| summary).map_err(|error| {
            let path = path.display().to_string();
            io::Error::other(
                text!(
                    "cannot-write",
                    file = path.escape_debug().to_string(),
                    error = error.to_string()
                )
                .to_string(),
            )
        })
    }

    fn attempt(&self, entry: &Entry, commands: Option<&mut Vec<Command>>) -> Summary {
        let (seed, clan) = (entry.seed.to_string(), entry.clan.clone());
        let mut summary = Summary { seed, clan, style: self.style.clone(), ..Summary::default() };
        let whole_run = || match self.start(entry).and_then(|it| it.begin(&self.rules)) {
            Ok(game) => Trial::new(self, game, &mut summary, commands).finish(),
            Err(why) => (Fate::Refused, why.into()),
        };
        let end = catch_unwind(AssertUnwindSafe(whole_run));
        (summary.outcome, summary.cause) =
            end.unwrap_or_else(|panic| (Fate::Panicked, panic_message(&*panic)));
        summary
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> Text {
    let formatted = || panic.downcast_ref::<String>().map(String::as_str);
    panic
        .downcast_ref::<&str>()
        .copied()
        .or_else(formatted)
        .map_or(text!("panic-without-message"), Text::verbatim)
}

fn broken(why: Text) -> End {
    (Fate::Broken, why)
}

/// A run under way. The whole floor is checked as it goes, unseen by the bot.
struct Trial<'a> {
    plan: &'a Plan,
    game: Game,
    driver: BotDriver,
    seen: Observation,
    summary: &'a mut Summary,
    commands: Option<&'a mut Vec<Command>>,
}

impl<'a> Trial<'a> {
    fn new(
        plan: &'a Plan,
        game: Game,
        summary: &'a mut Summary,
        commands: Option<&'a mut Vec<Command>>,
    ) -> Self {
        let seen = game.observe();
        summary.note_state(&seen);
        let mut driver = match plan.scenario {
            Some(_) => BotDriver::fight(plan.skill, &game),
            None => BotDriver::new(plan.skill, &game),
        };
        plan.style.iter().for_each(|style| driver.lean_to(style));
        plan.last_floor.into_iter().for_each(|floor| driver.stop_at(floor));
        if plan.descends {
            driver.descend();
        }
        if let Some((attack, defence)) = plan.builds.get(&summary.clan).map(|it| it.reinforcement) {
            driver.open_with(Command::reinforce(attack, defence));
        }
        Self { plan, game, driver, seen, summary, commands }
    }

    fn finish(mut self) -> End {
        let mut step = self.check_new_floor().map_err(broken);
        let end = loop {
            match step {
                Ok(()) => step = self.step(),
                Err(end) => break end,
            }
        };
        self.summary.note_repertoire(&self.plan.rules, &self.seen);
        self.summary.earned = self.game.earnings();
        self.summary.checksum = Some(self.game.checksum().to_string());
        end
    }

    fn end_of(&self, ending: Ending) -> End {
        let cause = || self.seen.cause.clone().unwrap_or_default();
        match ending {
            Ending::Won => (Fate::Won, cause()),
            Ending::Died => (Fate::Dead, cause()),
            Ending::Cleared => (Fate::Won, text!("cause-cleared")),
            Ending::Stalled => (Fate::Stalled, text!("cause-stalled", commands = STALL_LIMIT)),
            Ending::Refused(command, why) => {
                (Fate::Refused, text!("cause-refused", command = command.to_string(), why = why))
            }
            _ => (Fate::Left, text!("cause-left")),
        }
    }

    fn step(&mut self) -> Result<(), End> {
        let played = self.driver.step(&mut self.game, &self.seen);
        let (command, report) = played.map_err(|ending| self.end_of(ending))?;
        let before = std::mem::replace(&mut self.seen, self.game.observe());
        if let Some(commands) = &mut self.commands {
            commands.push(command);
        }
        let (seen, is_new_floor) = (&self.seen, self.seen.floor > self.summary.deepest);
        self.summary
            .note_command(&Step { rules: &self.plan.rules, before: &before, seen }, &report);
        let checked =
            check_step(&self.plan.rules, &before, &report, seen).and_then(
                |()| match is_new_floor {
                    true => self.check_new_floor(),
                    false if self.plan.thorough => check_state(&self.game.reveal()),
                    false => check_state(seen),
                },
            );
        checked.map_err(broken)
    }

    fn check_new_floor(&self) -> Result<(), Text> {
        check_state(&self.game.reveal())?;
        if !self.plan.thorough {
            return Ok(());
        }
        let loaded = Game::restore(&self.plan.rules, &self.game.snapshot())
            .map_err(|why| text!("save-unloadable", why = why))?;
        let same = loaded.checksum() == self.game.checksum();
        same.then_some(()).ok_or_else(|| text!("save-differs"))
    }
}
