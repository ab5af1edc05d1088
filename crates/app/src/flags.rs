//! The command line.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser};
use launch::{GameFlags, LanguageFlag};

/// A turn-based roguelike. With no flags it opens the main menu.
#[derive(Parser)]
#[command(name = "cursedrl", version)]
pub struct Flags {
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub language: LanguageFlag,
    /// Watch the recording in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["clan", "scenario"])]
    pub replay: Option<PathBuf>,
    /// Watch a bot play. Nothing is saved or ranked
    #[arg(long, value_name = "expert|naive|dawdler|masher", conflicts_with = "replay")]
    pub bot: Option<bot::Skill>,
    /// Whether `--ruleset` was written out, rather than left to its default.
    #[arg(skip)]
    names_ruleset: bool,
}

impl Flags {
    pub fn read() -> Self {
        let matches = Self::command().try_get_matches().unwrap_or_else(launch::exit);
        let flags = Self::from_arg_matches(&matches).unwrap_or_else(launch::exit);
        let names_ruleset = matches.value_source("ruleset") == Some(ValueSource::CommandLine);
        Self { names_ruleset, ..flags }
    }

    /// Whether nothing has settled the ruleset, so that the menus may suggest one.
    pub fn leave_ruleset_open(&self) -> bool {
        !self.names_ruleset && !self.game.starts_at_once() && self.bot.is_none()
    }
}
