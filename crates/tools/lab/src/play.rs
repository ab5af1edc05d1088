//! `play`: text commands in, one JSON line out for each.

use std::path::PathBuf;
use std::process::ExitCode;

use launch::GameFlags;

use crate::driver::{Answer, Driver};
use crate::keeping::Keeping;
use crate::lines::{LONGEST_LINE, Lines};
use crate::{Stop, print, state};

/// Play text commands from standard input, printing the state after each as a line of JSON
#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    game: GameFlags,
    /// List the units out of sight too
    #[arg(long)]
    reveal: bool,
    /// Continue the run that is saved in --data-dir
    #[arg(long, requires = "data_dir")]
    resume: bool,
    /// Write a recording of the whole run to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (game, keeping) = Keeping::open(&self.game, self.resume, self.record.as_deref())?;
        let mut driver = Driver::new(game, keeping);
        // However the talk ends, the recording must be whole.
        let talked = self.talk(&mut driver);
        driver.close()?;
        talked.map(|()| ExitCode::SUCCESS)
    }

    /// Stores the run before it prints, so that a line which was read is never lost.
    fn tell(&self, driver: &mut Driver, answer: &Answer) -> Result<(), Stop> {
        let mut state = state::after(driver.game(), answer, self.reveal);
        if let Some(saved) = driver.save() {
            state["saved"] = saved.is_ok().into();
            if let Err(error) = saved {
                state["save_error"] = error.to_string().into();
            }
        }
        print(state)
    }

    fn talk(&self, driver: &mut Driver) -> Result<(), Stop> {
        self.tell(driver, &driver.opening())?;
        let mut lines = Lines::new(std::io::stdin().lock());
        while let Some(line) = lines.read().map_err(Stop::Io)? {
            if line.trim().is_empty() || line.trim_start().starts_with('#') {
                continue;
            }
            let answer = match line.len() > LONGEST_LINE {
                true => Err(format!("A command can be at most {LONGEST_LINE} bytes long.").into())
                    .into(),
                false => driver.answer(&line),
            };
            self.tell(driver, &answer)?;
        }
        Ok(())
    }
}
