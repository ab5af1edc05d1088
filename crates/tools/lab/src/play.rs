//! `play`: text commands in, one JSON line out for each.

use std::process::ExitCode;

use launch::GameFlags;

use crate::driver::Driver;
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
}

impl Play {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let mut driver = Driver::new(self.game.start(&self.game.rules()?)?);
        print(state::after(driver.game(), &driver.opening(), self.reveal))?;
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
            print(state::after(driver.game(), &answer, self.reveal))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
