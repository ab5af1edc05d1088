//! Saying in one line that the game cannot open, and in a dialog where there is a display.

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::process::{self, Command, Stdio};

use bevy::prelude::*;
use bevy::winit::WinitPlugin;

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
        let why = match self {
            Self::NoDisplay => {
                "there is no display to open a window on, or its libraries are missing; `cursedrl-lab` needs none"
            }
            Self::NoDriver => {
                "no graphics driver works: install or update one for Vulkan, OpenGL, Metal or DirectX 12"
            }
        };
        eprintln!("error: {why}");
        // A process can make only one event loop, and this one has.
        if let Some(program) = env::current_exe().ok().filter(|_| self == Self::NoDriver) {
            let text = format!("The game cannot open, because {why}.");
            _ = Command::new(program).env(DIALOG, text).stderr(Stdio::null()).status();
        }
        process::exit(2)
    }
}

/// Shows the dialog if that is what this process is for, and says whether it is.
pub fn show_dialog() -> bool {
    let show = || {
        let text = env::var(DIALOG).unwrap_or_default();
        _ = xdialog::show_message_error_ok("CursedRL", "CursedRL cannot draw", text);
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
