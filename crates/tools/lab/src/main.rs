//! `cursedrl-lab`: the game's rules on the command line, with no window.

mod career;
mod check;
mod docs;
mod driver;
mod expect;
mod export;
mod floors;
mod language;
mod list;
mod new_pack;
mod persistence;
mod play;
mod profile;
mod replay;
mod saves;
mod scores;
mod simulate;
mod state;
mod test;
mod tools;
mod victory;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use launch::LaunchError;
use rules::{Text, text};

static TEXT: rules::TextFile =
    rules::TextFile::new("lab", include_str!("../../../../assets/text/en/lab.ftl"));

/// CursedRL's rules with no window: play by text, list floors, run scenario tests.
#[derive(Parser)]
#[command(name = "cursedrl-lab", version)]
struct Flags {
    #[command(subcommand)]
    command: Lab,
    #[command(flatten)]
    language: launch::LanguageFlag,
}

#[derive(Subcommand)]
enum Lab {
    Play(play::Play),
    Check(check::Check),
    ExportContent(export::ExportContent),
    NewPack(new_pack::NewPack),
    List(list::List),
    Floors(floors::Floors),
    Docs(docs::Docs),
    Test(test::Test),
    Victory(victory::Victory),
    #[command(flatten)]
    Tool(tools::Tool),
    Replay(replay::Replay),
    Saves(saves::Saves),
    Scores(scores::Scores),
    Profile(profile::Profile),
    Simulate(Box<simulate::Simulate>),
    Career(career::Career),
}

/// Why a command stopped early.
enum Stop {
    /// Bad usage or an unreadable file.
    Unusable(LaunchError),
    Io(io::Error),
}

impl<T: Into<LaunchError>> From<T> for Stop {
    fn from(error: T) -> Self {
        Self::Unusable(error.into())
    }
}

/// Bad usage, or a file that cannot be used.
fn unusable(why: Text) -> LaunchError {
    LaunchError(why.into())
}

/// A path as it may be shown in a terminal.
fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "?")
}

/// Writes one line and flushes it, so that a program at the other end of a pipe can answer.
fn print(line: impl std::fmt::Display) -> Result<(), Stop> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()).map_err(Stop::Io)
}

fn print_json(line: rules::Json) -> Result<(), Stop> {
    let (mut line, mut out) = (line.into_bytes(), io::stdout().lock());
    line.push(b'\n');
    out.write_all(&line).and_then(|()| out.flush()).map_err(Stop::Io)
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn remark(line: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// A fifth of a simulated run went on the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn run() -> Result<ExitCode, Stop> {
    let matches =
        language::offer_packs(Flags::command()).try_get_matches().unwrap_or_else(launch::exit);
    let flags = Flags::from_arg_matches(&matches).unwrap_or_else(launch::exit);
    language::choose(&flags.language, &matches)?;
    match flags.command {
        Lab::Play(command) => command.run(),
        Lab::Check(command) => command.run(),
        Lab::ExportContent(command) => command.run(),
        Lab::NewPack(command) => command.run(),
        Lab::List(command) => command.run(),
        Lab::Floors(command) => command.run(),
        Lab::Docs(command) => command.run(),
        Lab::Test(command) => command.run(),
        Lab::Victory(command) => command.run(),
        Lab::Tool(command) => command.run(),
        Lab::Replay(command) => command.run(),
        Lab::Saves(command) => command.run(),
        Lab::Scores(command) => command.run(),
        Lab::Profile(command) => command.run(),
        Lab::Simulate(command) => command.run(),
        Lab::Career(command) => command.run(),
    }
}

fn main() -> ExitCode {
    let result = run();
    launch::remove_unpacked();
    let cause = match result {
        Ok(code) => return code,
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Io(error)) => error.to_string(),
        Err(Stop::Unusable(error)) => error.to_string(),
    };
    remark(text!("error", cause = cause));
    ExitCode::from(2)
}
