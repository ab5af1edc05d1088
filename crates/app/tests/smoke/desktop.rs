//! A display of its own, and the game on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Software rendering on a busy machine can be very slow to start.
const PATIENCE: Duration = Duration::from_secs(120);

/// About ten tiles at the first zoom; far more than the panels have in these colours.
pub const ENOUGH_PLANK_PIXELS: usize = 20_000;

/// Longer than the 0.8 seconds that egui by default allows a click.
const REST: Duration = Duration::from_millis(1200);

/// A child process that ends with the test, pass or fail.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Gives the game's window, once it has the focus.
    pub fn wait_for_window(&mut self, display: &Display) -> String {
        self.wait_for_title(display, "floor 1, turn 0$")
    }

    pub fn wait_for_title(&mut self, display: &Display, title: &str) -> String {
        let window = self.wait_for(title, || {
            let found = display.text("xdotool", &["search", "--name", title]);
            found.lines().next().map(str::to_owned).ok_or(found)
        });
        self.wait_for("the focus", || {
            display.text("xdotool", &["windowfocus", &window]);
            let focused = display.text("xdotool", &["getwindowfocus"]);
            if focused == window { Ok(()) } else { Err(focused) }
        });
        window
    }

    /// Gives the game's window, once it has the focus and shows the map.
    pub fn wait_for_map(&mut self, display: &Display) -> String {
        let window = self.wait_for_window(display);
        self.wait_for("the map", || match display.plank_pixels() {
            ENOUGH_PLANK_PIXELS.. => Ok(()),
            count => Err(format!("{count} pixels of planks")),
        });
        window
    }

    /// Returns when the main thread has just gone for [`REST`] without running.
    pub fn wait_until_asleep(&mut self) {
        let path = format!("/proc/{}/status", self.0.id());
        let switches = || {
            let status = std::fs::read_to_string(&path).unwrap_or_default();
            status.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
        };
        self.wait_for("the window to sleep", || {
            let before = switches();
            sleep(REST);
            if switches() == before { Ok(()) } else { Err("it wake".into()) }
        });
    }

    /// Polls while the process lives. The probe's error says what it saw instead.
    pub fn wait_for<T>(&mut self, what: &str, probe: impl Fn() -> Result<T, String>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Ok(Some(status)) = self.0.try_wait() {
                panic!("the game ended ({status}) before {what}");
            }
            match probe() {
                Ok(found) => return found,
                Err(seen) => assert!(Instant::now() < deadline, "waited for {what}, saw {seen:?}"),
            }
            sleep(Duration::from_millis(200));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !matches!(self.0.try_wait(), Ok(None)) {
            return;
        }
        // Asked first, so that Xvfb removes its socket.
        let asked = Command::new("kill").arg(self.0.id().to_string()).status();
        let deadline = Instant::now() + Duration::from_secs(2);
        while asked.is_ok() && matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            sleep(Duration::from_millis(20));
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An X server on the first free display.
pub struct Display {
    name: String,
    _server: Process,
    pub data: tempfile::TempDir,
}

impl Display {
    pub fn start() -> Self {
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"])
                // Otherwise it restarts each time that xdotool, as its only client, leaves.
                .arg("-noreset")
                .stdout(Stdio::piped()),
        );
        let mut number = String::new();
        let output = server.0.stdout.as_mut().expect("its output is piped");
        BufReader::new(output).read_line(&mut number).expect("Xvfb names its display");
        assert!(!number.trim().is_empty(), "Xvfb ended without opening a display");
        Self {
            name: format!(":{}", number.trim()),
            _server: server,
            data: tempfile::tempdir().expect("a temporary folder"),
        }
    }

    /// The game, with a data folder that lasts as long as this display.
    pub fn game(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_cursedrl"));
        command.arg("--data-dir").arg(self.data.path());
        command
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn bytes(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
    }

    pub fn text(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.bytes(program, arguments)).trim().to_owned()
    }

    fn screen(&self) -> Vec<u8> {
        self.bytes("import", &["-window", "root", "-depth", "8", "rgb:-"])
    }

    /// The pixels on the screen that are the bright amber or red of marked ground.
    pub fn omen_pixels(&self) -> usize {
        self.screen().chunks_exact(3).filter(|pixel| pixel[0] > 210 && pixel[2] < 160).count()
    }

    /// The pixels on the screen that are the brown of lit wood.
    pub fn plank_pixels(&self) -> usize {
        let screen = self.screen();
        let is_wood = |pixel: &&[u8]| {
            let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(pixel[channel]));
            red > 70.0
                && (0.55..0.7).contains(&(green / red))
                && (0.25..0.5).contains(&(blue / red))
        };
        screen.chunks_exact(3).filter(is_wood).count()
    }
}
