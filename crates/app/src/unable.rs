//! Saying in one line that the game cannot open, and in a dialog where there is a display.

use std::panic::AssertUnwindSafe;
use std::process::{Command, Stdio};
use std::{env, panic, process};

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use rules::{label, text};

/// Set to the words of a dialog, it makes the program show that and nothing else.
const DIALOG: &str = "CURSEDRL_DIALOG";

/// Why the game cannot open.
#[derive(Clone, Copy, PartialEq)]
pub enum Unable {
    NoDisplay,
    NoDriver,
}

impl Unable {
    /// Says so, and ends the program.
    pub fn give_up(self) -> ! {
        let why = if self == Self::NoDisplay { text!("no-display") } else { text!("no-driver") };
        eprintln!("error: {why}");
        // A process can make only one event loop, and this one has.
        if let Some(program) = env::current_exe().ok().filter(|_| self == Self::NoDriver) {
            let text = text!("cannot-open", reason = why).to_string();
            _ = Command::new(program).env(DIALOG, text).stderr(Stdio::null()).status();
        }
        launch::remove_unpacked();
        process::exit(2)
    }
}

/// Shows the dialog if that is what this process is for, and says whether it is.
pub fn show_dialog() -> bool {
    let show = || {
        let text = env::var(DIALOG).unwrap_or_default();
        _ = xdialog::show_message_error_ok("CursedRL", label!("cannot-draw"), text);
    };
    env::var_os(DIALOG).inspect(|_| xdialog::XDialogBuilder::new().run(show)).is_some()
}

/// Takes the place of Bevy's [`WinitPlugin`], whose only way to fail is to panic.
pub struct Display;

impl Plugin for Display {
    fn build(&self, app: &mut App) {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let opened =
            panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(WinitPlugin::default())));
        panic::set_hook(usual);
        opened.unwrap_or_else(|_| Unable::NoDisplay.give_up());
    }
}
