//! CursedRL: Tower of Malevolent Divinity.

mod frames;
mod threads;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;
use launch::{GameFlags, LaunchError};
use session::{Lobby, Run};

/// A turn-based roguelike. With no flags it opens the main menu.
#[derive(Parser)]
#[command(name = "cursedrl", version)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
}

fn main() -> ExitCode {
    let mut app = App::new();
    if let Err(error) = prepare(&mut app, &Flags::parse().game) {
        eprintln!("cursedrl: {error}");
        return ExitCode::from(2);
    }
    app.add_plugins((
        scene::asset_source,
        window::plugin,
        session::plugin,
        scene::plugin,
        controls::plugin,
        ui::plugin,
        frames::plugin,
        audio::plugin,
        threads::plugin,
    ));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reads all that the flags name, so that bad input is reported before a window opens.
fn prepare(app: &mut App, flags: &GameFlags) -> Result<(), LaunchError> {
    let rules = flags.rules()?;
    let mut setup = flags.setup()?;
    // Begun even for the menu, because that is what checks the choices.
    let game = flags.start(&rules)?;
    if flags.starts_at_once() {
        app.insert_resource(Run::new(game));
        setup.seed = launch::fresh_seed();
    }
    app.insert_resource(Lobby { rules, setup });
    Ok(())
}
