//! An X server of our own, with no screen, and the programs that act on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::{Outcome, packages};

/// A child process that ends when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Outcome<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        command.spawn().map(Self).map_err(|error| format!("cannot start {name}: {error}"))
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_running() {
            return;
        }
        // Asked first, so that Xvfb removes its socket.
        let asked = Command::new("kill").arg(self.0.id().to_string()).status().is_ok();
        let deadline = Instant::now() + Duration::from_secs(2);
        while asked && self.is_running() && Instant::now() < deadline {
            sleep(Duration::from_millis(20));
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The screen that the game is shown on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    /// Width and height in physical pixels.
    pub size: [u32; 2],
    /// The scale factor that the game is told of.
    pub scale: f32,
}

impl Default for Monitor {
    fn default() -> Self {
        Self { size: [1280, 720], scale: 1.0 }
    }
}

impl Monitor {
    /// The pixel at an offset from the middle, in the interface's points. It scales as `fit_scale`
    /// in the ui crate does.
    pub fn pixel(self, offset: [i16; 2]) -> [u32; 2] {
        let [width, height] = self.size.map(|side| side as f32);
        let designed = ((width / 1280.0).min(height / 720.0) * 4.0).floor() / 4.0;
        let largest = ((width / 1024.0).min(height / 600.0) * 20.0).floor() / 20.0;
        let point = designed.max(self.scale).min(largest).max(0.5);
        [0, 1].map(|axis| (self.size[axis] as f32 / 2.0 + f32::from(offset[axis]) * point) as u32)
    }
}

/// Xvfb on the first free display.
pub struct Desktop {
    pub monitor: Monitor,
    name: String,
    _server: Process,
}

impl Desktop {
    pub fn start(monitor: Monitor) -> Outcome<Self> {
        if !cfg!(target_os = "linux") {
            return Err("this needs Xvfb, so it runs on Linux only".into());
        }
        packages::ensure(packages::TO_TEST)?;
        let [width, height] = monitor.size;
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-screen", "0", &format!("{width}x{height}x24")])
                // Without `-noreset` it restarts each time that its last client leaves.
                .args(["-nolisten", "tcp", "-noreset"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        )?;
        let output = server.0.stdout.as_mut().map(BufReader::new);
        let number = output.and_then(|output| output.lines().next()?.ok());
        let number = number.ok_or("Xvfb ended without opening a display")?;
        Ok(Self { monitor, name: format!(":{number}"), _server: server })
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs xdotool with these words, and gives what it prints.
    pub fn xdotool(&self, words: &str) -> Outcome<String> {
        let output = self.command("xdotool").args(words.split(' ')).output();
        let output = output.map_err(|error| format!("cannot run xdotool: {error}"))?;
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        } else {
            Err(format!("`xdotool {words}` failed: {}", String::from_utf8_lossy(&output.stderr)))
        }
    }
}
