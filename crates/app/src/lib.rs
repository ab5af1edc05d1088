//! CursedRL: Tower of Malevolent Divinity. The program is [`run`] with nothing added.

mod flags;
mod frames;
mod graphics;
mod language;
mod preparing;
mod remembering;
mod signals;
mod threads;
mod unable;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;
use rules::Ruleset;
use session::SaveState;

use crate::flags::Flags;

static TEXT: rules::TextFile =
    rules::TextFile::new("app", include_str!("../../../assets/text/en/app.ftl"));

/// Opens the game as the command line says. `mechanics` adds to the ruleset that is asked for, and
/// `features` to the window.
pub fn run(mechanics: fn(Ruleset) -> Ruleset, features: fn(&mut App)) -> ExitCode {
    if unable::show_dialog() {
        return ExitCode::SUCCESS;
    }
    let mut app = App::new();
    let opening = match preparing::prepare(&mut app, &Flags::read(), mechanics) {
        Ok(opening) => opening,
        Err(error) => {
            eprintln!("error: {error}");
            launch::remove_unpacked();
            return ExitCode::from(2);
        }
    };
    app.add_plugins((
        assets::sources,
        window::plugin,
        signals::plugin,
        widgets::renderer,
        interface,
    ));
    app.add_plugins((
        features,
        scene::plugin,
        frames::plugin,
        audio::plugin,
        assets::plugin,
        threads::plugin,
    ));
    if let Some((game, start)) = opening {
        session::begin_run(app.world_mut(), game, start);
    }
    let worker = app.world().resource::<SaveState>().worker.clone();
    let exit = app.run();
    worker.close();
    launch::remove_unpacked();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Adds all of the window that needs no renderer and no sound device.
pub fn interface(app: &mut App) {
    app.add_plugins((
        session::plugin,
        orders::plugin,
        viewer::plugin,
        controls::plugin,
        widgets::plugin,
    ));
    app.add_plugins((
        shell::plugin,
        help::plugin,
        menus::plugin,
        features::plugin,
        remembering::plugin,
    ));
    #[cfg(feature = "dev")]
    app.add_plugins(dev::plugin);
}
