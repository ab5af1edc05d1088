//! `play`: text commands in, one JSON line out for each.

use std::process::ExitCode;

use launch::GameFlags;
use rules::Command;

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
        let mut game = self.game.start(&self.game.rules()?)?;
        print(state::after(&game, &Ok(game.opening().clone()), self.reveal))?;
        let mut lines = Lines::new(std::io::stdin().lock());
        while let Some(line) = lines.read().map_err(Stop::Io)? {
            if line.trim().is_empty() || line.trim_start().starts_with('#') {
                continue;
            }
            let result = match line.len() > LONGEST_LINE {
                true => Err(format!("A command can be at most {LONGEST_LINE} bytes long.").into()),
                false => game.play(&Command::new(&line)),
            };
            print(state::after(&game, &result, self.reveal))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
