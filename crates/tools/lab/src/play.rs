//! `play`: text commands in, one JSON line out for each.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::GameFlags;
use rules::encoding::{Line, Lines, unknown_encoding};
use rules::{Game, Refusal, Report, Text, text};

use crate::driver::{Answer, Driver};
use crate::persistence::Persistence;
use crate::{Stop, print_json, state};

const LONGEST_LINE: usize = 4096;

/// Play text commands from standard input, printing the state after each as a line of JSON
#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    game: GameFlags,
    /// List the units out of sight too, which makes a saved run unranked
    #[arg(long)]
    reveal: bool,
    /// Continue the run that was played last in --data-dir, with its own ruleset and packs
    #[arg(long, requires = "data_dir")]
    resume: bool,
    /// With --resume, continue the run whose id begins so instead; `saves` lists them
    #[arg(long, value_name = "RUN", requires = "resume")]
    run: Option<String>,
    /// Begin with what the profile in --data-dir gives and withholds [default: all open, no bonus]
    #[arg(long, conflicts_with = "scenario")]
    profile: bool,
    /// Write a recording of the whole run to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn run(mut self) -> Result<ExitCode, Stop> {
        let resume = self.resume.then_some(self.run.as_deref());
        let (game, mut persistence) =
            Persistence::open(&mut self.game, resume, self.record.as_deref(), self.profile)?;
        if self.reveal && self.game.data_dir.is_some() {
            persistence.forfeit_rank();
        }
        let mut driver = Driver::new(game, persistence);
        // However the talk ends, the recording must be whole.
        let talked = self.talk(&mut driver);
        driver.close()?;
        talked.map(|()| ExitCode::SUCCESS)
    }

    /// Stores the run before it prints, so that a line which was read is never lost.
    fn tell(&self, driver: &mut Driver, answer: &Answer, file: Option<&Path>) -> Result<(), Stop> {
        let mut state = state::after(driver.game(), answer, self.reveal);
        if let Some(file) = file {
            state.set("file", file.display().to_string());
        }
        if driver.persistence().has_forfeited_rank() {
            state.set("unranked", true);
        }
        if let Some(saved) = driver.save() {
            state.set("saved", saved.is_ok());
            if let Err(error) = saved {
                state.set("save_error", error.to_string());
            }
        }
        print_json(state)
    }

    fn talk(&self, driver: &mut Driver) -> Result<(), Stop> {
        self.tell(driver, &driver.opening(), None)?;
        let mut lines = Lines::new(std::io::stdin().lock(), LONGEST_LINE);
        while let Some(line) = lines.read().map_err(Stop::Io)? {
            if line.text.trim().is_empty() || line.text.trim_start().starts_with('#') {
                continue;
            }
            let (answer, file) = self.answer(driver, &line);
            self.tell(driver, &answer, file.as_deref())?;
        }
        Ok(())
    }

    /// Also says which file was written. The verbs that touch the disk are known only here, so a
    /// scenario's steps cannot use them.
    fn answer(&self, driver: &mut Driver, line: &Line) -> (Answer, Option<PathBuf>) {
        let refuse = |why: Refusal| (Err(why).into(), None);
        if line.is_garbled {
            return refuse(text!("play-garbled", why = unknown_encoding()).into());
        } else if line.is_too_long {
            return refuse(text!("play-too-long", bytes = LONGEST_LINE).into());
        }
        let line = &line.text;
        let (verb, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        match (verb.to_lowercase().as_str(), rest.trim()) {
            ("reload", "") => match self.game.reload(driver.game().rules().name()) {
                Ok(rules) => (driver.reload(&rules).into(), None),
                Err(problems) => refuse(problems.to_string().into()),
            },
            ("reload", _) => refuse(text!("play-usage", usage = "reload").into()),
            ("save_scenario", file) => match self.save_scenario(driver.game(), file) {
                Ok(file) => {
                    driver.persistence().forfeit_rank();
                    (Ok(Report::default()).into(), Some(file))
                }
                Err(why) => refuse(why.into()),
            },
            _ => (driver.answer(line), None),
        }
    }

    fn save_scenario(&self, game: &Game, file: &str) -> Result<PathBuf, Text> {
        match (file, &self.game.data_dir) {
            ("", Some(folder)) => storage::save_scenario(game, folder),
            ("", None) => Err(text!("play-usage-without-folder", usage = "save_scenario FILE")),
            _ => storage::save_scenario_as(game, file.as_ref()).map(|()| file.into()),
        }
    }
}
