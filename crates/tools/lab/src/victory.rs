//! `victory`: the commands of a run that the bot wins.

use std::io::{self, Write};
use std::process::ExitCode;

use bot::{Ending, Skill};
use rules::{Game, Rules, Seed, Setup, text};

use crate::{Stop, print};

/// How many seeds are tried.
const TRIES: u64 = 50;

/// Let the bot play one seed after another, and print the flags and commands of its first win
#[derive(clap::Args)]
pub struct Victory {
    /// The first seed: a whole number below 2^64, or any text
    #[arg(long, allow_hyphen_values = true, default_value = "1")]
    seed: String,
    /// The clan to play, such as gojo, zenin, jogo or nanami
    #[arg(long, value_name = "ID", default_value = "nanami")]
    clan: String,
}

impl Victory {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (rules, first) = (Rules::classic()?, Seed::from_text(&self.seed));
        let clan = self.clan.trim().to_lowercase();
        let catalog = rules.catalog();
        for lost in 0..TRIES {
            let setup =
                bot::character(Skill::Expert, &catalog, &clan, Seed(first.0.wrapping_add(lost)));
            let run = bot::play(&mut Game::new(&rules, &setup)?, Skill::Expert, None, |_, _, _| {});
            if matches!(run.ending, Ending::Won) {
                print(format_args!("# {}", flags(&setup, &run.last.player.unit.kind)))?;
                run.commands.iter().try_for_each(print)?;
                let (seed, turns, commands) = (setup.seed, run.last.turn, run.commands.len());
                summarise(&text!(
                    "victory-won",
                    seed = seed.0,
                    turns = turns,
                    commands = commands,
                    attempt = lost + 1
                ))?;
                return Ok(ExitCode::SUCCESS);
            }
        }
        summarise(&text!("victory-none", count = TRIES, first = first.0))?;
        Ok(ExitCode::FAILURE)
    }
}

fn summarise(line: &str) -> Result<(), Stop> {
    writeln!(io::stderr(), "{line}").map_err(Stop::Io)
}

/// The flags with which `play` begins the same run.
fn flags(setup: &Setup, clan: &str) -> String {
    let birth: Vec<String> = setup.birth.iter().map(|(id, n)| format!("{id}={n}")).collect();
    let item = setup.item.as_ref().map_or(String::new(), |id| format!(" --item {id}"));
    format!("--seed {} --clan {clan} --birth {}{item}", setup.seed, birth.join(","))
}
