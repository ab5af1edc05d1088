//! CursedRL: Tower of Malevolent Divinity.

mod frames;
mod graphics;
mod remembering;
mod signals;
mod threads;
mod unable;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser};
use launch::{GameFlags, LanguageFlag, LaunchError};
use rules::{Game, Rules};
use session::{Folders, GivenSeed, Lobby, SaveState, Watched};
use storage::{Recording, Start};

/// A turn-based roguelike. With no flags it opens the main menu.
#[derive(Parser)]
#[command(name = "cursedrl", version)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    language: LanguageFlag,
    /// Watch the recording in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["clan", "scenario"])]
    replay: Option<PathBuf>,
    /// Watch a bot play. Nothing is saved or ranked
    #[arg(long, value_name = "expert|naive|dawdler", conflicts_with = "replay")]
    bot: Option<bot::Skill>,
    /// Whether `--ruleset` was written out, rather than left to its default.
    #[arg(skip)]
    names_ruleset: bool,
}

impl Flags {
    fn read() -> Self {
        let matches = Self::command().get_matches();
        let flags = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let names_ruleset = matches.value_source("ruleset") == Some(ValueSource::CommandLine);
        Self { names_ruleset, ..flags }
    }

    /// Whether nothing has settled the ruleset, so that the menus may suggest one.
    fn leave_ruleset_open(&self) -> bool {
        !self.names_ruleset && !self.game.starts_at_once() && self.bot.is_none()
    }
}

fn main() -> ExitCode {
    if unable::show_dialog() {
        return ExitCode::SUCCESS;
    }
    let mut app = App::new();
    let opening = match prepare(&mut app, &Flags::read()) {
        Ok(opening) => opening,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    app.add_plugins((
        scene::asset_source,
        window::plugin,
        signals::plugin,
        session::plugin,
        scene::plugin,
        controls::plugin,
        ui::plugin,
        frames::plugin,
        audio::plugin,
        remembering::plugin,
        threads::plugin,
    ));
    if let Some((game, start)) = opening {
        session::begin_run(app.world_mut(), game, start);
    }
    let worker = app.world().resource::<SaveState>().worker.clone();
    let exit = app.run();
    worker.close();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reads all that the flags name, so that bad input is reported before a window opens. Gives
/// the run that they begin.
fn prepare(app: &mut App, flags: &Flags) -> Result<Option<(Game, Start)>, LaunchError> {
    // `cargo play` names the checkout so.
    let checkout = std::env::var_os("BEVY_ASSET_ROOT").map(|it| PathBuf::from(it).join("assets"));
    let origin = flags.game.origin(checkout.filter(|assets| assets.is_dir()))?;
    session::open_language(&flags.language.tag, &origin)?;
    if let Some(path) = &flags.replay {
        session::watch(app.world_mut(), Recording::open(path)?);
    }
    let only_watches = flags.replay.is_some() || flags.bot.is_some();
    let (skill, suggests, flags) = (flags.bot, flags.leave_ruleset_open(), &flags.game);
    app.insert_resource(Folders(origin.checkout.iter().chain(&origin.packs).cloned().collect()));
    let data_folder = launch::data_folder(flags.data_dir.as_deref())?;
    let (mut watched, rules) = Watched::open(origin.clone(), &data_folder).or_else(|problems| {
        // The menu can do with any ruleset that the packs fit.
        let mut others = origin.others().filter(|_| !flags.starts_at_once() && skill.is_none());
        others.find_map(|other| Watched::open(other, &data_folder).ok()).ok_or(problems)
    })?;
    let others = watched.open_others(&data_folder);
    app.insert_resource(watched);
    let mut setup = flags.setup()?;
    // Begun even for the menu, because that is what checks the choices.
    let opening = flags.start(&rules)?;
    if let Some(skill) = skill {
        session::watch_bot(app.world_mut(), skill, bots_start(skill, &rules, opening.1.clone()));
    }
    let save_state =
        if only_watches { SaveState::borrow(data_folder) } else { SaveState::open(data_folder) }?;
    save_state.report_crashes();
    app.insert_resource(save_state);
    if let Some(seed) = flags.seed.clone().filter(|_| !flags.starts_at_once()) {
        app.insert_resource(GivenSeed(seed));
    }
    setup.seed = launch::fresh_seed();
    let mut lobby = Lobby::new(rules, setup);
    others.into_iter().for_each(|rules| lobby.offer(rules));
    if suggests {
        lobby.choose(Lobby::SUGGESTED);
    }
    app.insert_resource(lobby);
    Ok((flags.starts_at_once() && skill.is_none()).then_some(opening))
}

/// A bot makes its own character, unless the flags have spent its points or chosen its item.
fn bots_start(skill: bot::Skill, rules: &Rules, start: Start) -> Start {
    match start {
        Start::Setup(asked) if asked.birth.is_empty() && asked.item.is_none() => {
            let catalog = rules.catalog();
            let clan = catalog.clans.iter().find(|clan| clan.id == asked.clan);
            let clan = clan.or(catalog.clans.first()).map_or("", |clan| &clan.id);
            let mut setup = bot::character(skill, &catalog, clan, asked.seed);
            if !asked.name.is_empty() {
                setup.name = asked.name;
            }
            Start::Setup(setup)
        }
        other => other,
    }
}
