//! The commands that mechanics add: each is a [`LabTool`].

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};
use launch::RulesFlags;
use rules::{LabTool, NumberFlag, Ruleset, Seed};

use crate::{Stop, print};

/// A tool, and what its flags said.
pub struct Tool {
    tool: LabTool,
    numbers: Vec<u64>,
    common: CommonFlags,
}

#[derive(Args)]
struct CommonFlags {
    /// A whole number below 2^64, or any text
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    seed: String,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Tool {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (rules, seed) = (self.common.rules.rules()?, Seed::from_text(&self.common.seed));
        print((self.tool.run)(rules.content(), seed, &self.numbers)?).map(|()| ExitCode::SUCCESS)
    }
}

fn named(name: &str) -> Option<LabTool> {
    Ruleset::lab_tools().into_iter().find(|tool| tool.name == name)
}

fn command(tool: LabTool) -> Command {
    let flag = |&NumberFlag { name, help, most }: &NumberFlag| {
        let value_name: &'static str = name.to_uppercase().leak();
        let flag = Arg::new(name).long(name).value_name(value_name).help(help).required(true);
        flag.value_parser(value_parser!(u64).range(..=most))
    };
    let own = Command::new(tool.name).args(tool.flags.iter().map(flag));
    CommonFlags::augment_args(own).about(tool.about).long_about(None)
}

impl Subcommand for Tool {
    fn augment_subcommands(lab: Command) -> Command {
        lab.subcommands(Ruleset::lab_tools().into_iter().map(command))
    }

    fn augment_subcommands_for_update(lab: Command) -> Command {
        Self::augment_subcommands(lab)
    }

    fn has_subcommand(name: &str) -> bool {
        named(name).is_some()
    }
}

impl FromArgMatches for Tool {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = matches.subcommand().and_then(|(name, flags)| Some((named(name)?, flags)));
        let (tool, flags) = chosen.ok_or_else(|| clap::Error::new(ErrorKind::InvalidSubcommand))?;
        let numbers =
            tool.flags.iter().filter_map(|it| flags.get_one::<u64>(it.name).copied()).collect();
        Ok(Self { tool, numbers, common: CommonFlags::from_arg_matches(flags)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
