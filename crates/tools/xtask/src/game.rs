//! The real game, running on a [`Desktop`].

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Process};
use crate::{Outcome, root};

/// Software rendering on a busy machine can be very slow to start.
const PATIENCE: Duration = Duration::from_secs(120);

/// Warnings about Xvfb, software rendering and having no speakers would bury the game's own.
const QUIET: &str =
    "warn,winit=error,bevy_render::renderer=error,bevy_egui=error,bevy_kira_audio=error";

/// When the game draws. The app's `frames.rs` is the other half.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// As for a player, and reporting no frames.
    OnDemand,
    /// As fast as it can.
    Continuous,
    /// A twentieth of a second at a time, when asked, so that a slow machine shows the same.
    Stepped,
}

/// A frame that the game has handed to its renderer.
pub struct Frame {
    pub screen: String,
    pub at: Instant,
}

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    pub frames: Receiver<Frame>,
    pace: Pace,
    /// After the process, so that it is removed once the game has ended.
    _data: Scratch,
}

/// A folder that is removed when it is dropped.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

impl<'a> Game<'a> {
    /// Starts it in the folder of the scenario files, so that `flags` can name one.
    pub fn start(desktop: &'a Desktop, program: &Path, flags: &str, pace: Pace) -> Outcome<Self> {
        // Never the player's own folder, whose save a new run would replace.
        let data = std::env::temp_dir().join(format!("cursedrl-xtask-{}", std::process::id()));
        let mut command = desktop.command(program);
        command
            .args(flags.split_whitespace())
            .arg("--data-dir")
            .arg(&data)
            .current_dir(root()?.join("crates/tools/xtask/scenarios"))
            .env("BEVY_ASSET_ROOT", root()?)
            .env("WINIT_X11_SCALE_FACTOR", desktop.monitor.scale.to_string())
            .env("RUST_LOG", QUIET)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        match pace {
            Pace::OnDemand => command.env_remove("CURSEDRL_FRAMES"),
            Pace::Continuous => command.env("CURSEDRL_FRAMES", "continuous"),
            Pace::Stepped => command.env("CURSEDRL_FRAMES", "stepped"),
        };
        let mut process = Process::start(&mut command)?;
        let output = process.0.stdout.take().ok_or("the game's output is not piped")?;
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.try_for_each(|screen| sender.send(Frame { screen, at: Instant::now() }))
        });
        let game = Self { desktop, process, frames, pace, _data: Scratch(data) };
        if pace == Pace::Stepped {
            // From here on the game is always waiting at the end of a frame.
            game.hear()?;
        }
        Ok(game)
    }

    fn hear(&self) -> Outcome<Frame> {
        self.frames.recv_timeout(PATIENCE).map_err(|_| "the game stopped drawing".into())
    }

    fn next_frame(&mut self) -> Outcome<Frame> {
        if let (Pace::Stepped, Some(input)) = (self.pace, &mut self.process.0.stdin) {
            writeln!(input).map_err(|_| "the game ended early")?;
        }
        self.hear()
    }

    /// Lets frames pass.
    pub fn pass(&mut self, frames: u32) -> Outcome {
        (0..frames).try_for_each(|_| self.next_frame().map(drop))
    }

    /// Lets frames pass until a screen, named as in `session::Screen`, has been drawn, and says
    /// when that was.
    pub fn reach(&mut self, screen: &str) -> Outcome<Instant> {
        let deadline = Instant::now() + PATIENCE;
        while self.next_frame()?.screen != screen {
            if Instant::now() > deadline {
                return Err(format!("the game never showed {screen}"));
            }
        }
        // Rendering runs beside the next frame, so only the one after that proves it finished.
        self.pass(1)?;
        Ok(self.next_frame()?.at)
    }

    /// Waits for a window whose title matches a pattern with no spaces, and gives its id.
    pub fn window(&mut self, title: &str) -> Outcome<String> {
        let deadline = Instant::now() + PATIENCE;
        while self.process.is_running() && Instant::now() < deadline {
            match self.desktop.xdotool(&format!("search --onlyvisible --name {title}")) {
                Ok(window) => return Ok(window),
                Err(_) if self.pace == Pace::Stepped => self.pass(1)?,
                Err(_) => thread::sleep(Duration::from_millis(100)),
            }
        }
        Err(format!("no window was titled {title}"))
    }

    /// Gives it the whole screen and the keyboard, as there is no window manager to do so.
    pub fn bring_forward(&mut self) -> Outcome {
        let (id, [width, height]) = (self.window("^CursedRL")?, self.desktop.monitor.size);
        let words =
            format!("windowmove {id} 0 0 windowsize {id} {width} {height} windowfocus {id}");
        self.desktop.xdotool(&words)?;
        self.park_pointer()
    }

    /// Moves the pointer to where it lights nothing.
    pub fn park_pointer(&self) -> Outcome {
        self.desktop.xdotool("mousemove 0 0").map(drop)
    }

    /// Taps keys, by their X names with spaces between.
    pub fn press(&self, keys: &str) -> Outcome {
        self.desktop.xdotool(&format!("key --delay 1 {keys}")).map(drop)
    }
}
