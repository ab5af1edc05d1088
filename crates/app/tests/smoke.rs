//! Starts the real game on a display of its own, sends it real keys, and looks at the screen.
//! It needs Xvfb, xdotool and ImageMagick.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Software rendering on a busy machine can be very slow to start.
const PATIENCE: Duration = Duration::from_secs(120);

/// About ten tiles at the first zoom; far more than the panels have in these colours.
const ENOUGH_PLANK_PIXELS: usize = 20_000;

/// The first button at the foot of the sidebar.
const INVENTORY_BUTTON: [&str; 2] = ["1005", "686"];

/// Longer than the 0.8 seconds that egui by default allows a click.
const REST: Duration = Duration::from_millis(1200);

#[test]
fn keys_pass_turns_and_the_map_is_drawn() {
    let display = Display::start();
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut game = Process::start(
        display
            .game()
            .args(["--seed", "1", "--clan", "gojo", "--name", "Smoke"])
            .stderr(log.reopen().unwrap()),
    );
    let window = game.wait_for_map(&display);

    // Sent faster than frames are drawn. Each takes a turn, even a step into a wall.
    let keys = ["Left", "Right", "space", "space", "Home", "Next", "KP_Up", "KP_Down", "KP_Begin"];
    display.text("xdotool", &[&["key", "--delay", "1"], &keys[..]].concat());
    let expected = format!("CursedRL: Smoke Gojo, floor 1, turn {}", keys.len());
    let title = || display.text("xdotool", &["getwindowname", &window]);
    game.wait_for(&expected, || if title() == expected { Ok(()) } else { Err(title()) });

    assert!(display.plank_pixels() >= ENOUGH_PLANK_PIXELS, "the map went dark");
    assert_eq!(title(), expected, "turns went on passing after the last key");

    a_slow_click_counts(&mut game, &display);

    // The game survives these mistakes, so only its log tells of them.
    let log = std::fs::read_to_string(log.path()).unwrap();
    assert!(!log.contains("effects.ron") && !log.contains(".wgsl"), "{log}");
}

#[test]
fn a_killed_game_is_continued_from_the_menu() {
    let display = Display::start();
    let mut game = Process::start(display.game().args(["--seed", "1", "--clan", "jogo"]));
    game.wait_for_map(&display);
    display.text("xdotool", &["key", "space", "space", "space"]);
    let saved = || storage::Store::visit(display.data.path()).saved().unwrap().map(|it| it.turns);
    game.wait_for("the save", || {
        if saved() == Some(3) { Ok(()) } else { Err(format!("{:?}", saved())) }
    });
    game.0.kill().unwrap();
    game.0.wait().unwrap();

    let mut game = Process::start(&mut display.game());
    let window = game.wait_for_title(&display, "^CursedRL");
    game.wait_for("the run", || {
        display.text("xdotool", &["key", "Return"]);
        let title = display.text("xdotool", &["getwindowname", &window]);
        if title.ends_with("Jogo, floor 1, turn 3") { Ok(()) } else { Err(title) }
    });
}

#[test]
fn a_hundred_quick_taps_give_a_hundred_turns_in_order() {
    // The stairs lie at the end of a winding corridor, just a hundred steps away. A step that is
    // lost or out of order meets a wall, and then they are never reached.
    let mut rows = vec![vec!['#'; 43]; 5];
    let (mut x, mut y) = (1, 1);
    rows[y][x] = '@';
    let bend = ["Right", "Right", "Down", "Down", "Right", "Right", "Up", "Up", "space", "space"];
    let keys: Vec<_> = bend.into_iter().cycle().take(102).skip(2).collect();
    for &key in &keys {
        match key {
            "Right" => x += 1,
            "Down" => y += 1,
            "Up" => y -= 1,
            _ => {}
        }
        rows[y][x] = '.';
    }
    rows[y][x] = '>';
    let map: Vec<String> = rows.iter().map(String::from_iter).collect();
    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("corridor.ron");
    std::fs::write(&scenario, format!("(map: {map:?})")).unwrap();

    let display = Display::start();
    let mut command = display.game();
    let mut game = Process::start(command.arg("--scenario").arg(&scenario));
    let window = game.wait_for_window(&display);
    display.text("xdotool", &[&["key", "--delay", "1"], &keys[..]].concat());
    game.wait_for("the second floor, at turn 100", || {
        let title = display.text("xdotool", &["getwindowname", &window]);
        if title.ends_with("floor 2, turn 100") { Ok(()) } else { Err(title) }
    });
}

/// The press wakes a sleeping window, and egui must not count the sleep as part of the click.
fn a_slow_click_counts(game: &mut Process, display: &Display) {
    display.text("xdotool", &["mousemove", INVENTORY_BUTTON[0], INVENTORY_BUTTON[1]]);
    game.wait_until_asleep();
    display.text("xdotool", &["mousedown", "1", "sleep", "0.1", "mouseup", "1"]);
    game.wait_for("the inventory to cover the map", || match display.plank_pixels() {
        ..ENOUGH_PLANK_PIXELS => Ok(()),
        count => Err(format!("{count} pixels of planks")),
    });
}

#[test]
fn a_bad_flag_is_reported_without_a_window() {
    let output = Command::new(env!("CARGO_BIN_EXE_cursedrl"))
        .args(["--clan", "nobody"])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("nobody"));
}

#[test]
fn a_bad_recording_is_reported_without_a_window() {
    let folder = tempfile::tempdir().unwrap();
    let frozen = include_bytes!("../../storage/tests/fixtures/v1.replay");
    std::fs::write(folder.path().join("half.replay"), &frozen[..frozen.len() / 2]).unwrap();
    for (flags, cause) in [
        ("--replay half.replay", "cut off"),
        ("--replay none.replay", "none.replay"),
        ("--replay half.replay --clan gojo", "cannot be used with"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_cursedrl"))
            .args(flags.split(' ').chain(["--data-dir", "data"]))
            .current_dir(&folder)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

/// A child process that ends with the test, pass or fail.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Gives the game's window, once it has the focus.
    fn wait_for_window(&mut self, display: &Display) -> String {
        self.wait_for_title(display, "floor 1, turn 0$")
    }

    fn wait_for_title(&mut self, display: &Display, title: &str) -> String {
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
    fn wait_for_map(&mut self, display: &Display) -> String {
        let window = self.wait_for_window(display);
        self.wait_for("the map", || match display.plank_pixels() {
            ENOUGH_PLANK_PIXELS.. => Ok(()),
            count => Err(format!("{count} pixels of planks")),
        });
        window
    }

    /// Returns when the main thread has just gone for [`REST`] without running.
    fn wait_until_asleep(&mut self) {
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
    fn wait_for<T>(&mut self, what: &str, probe: impl Fn() -> Result<T, String>) -> T {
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
struct Display {
    name: String,
    _server: Process,
    data: tempfile::TempDir,
}

impl Display {
    fn start() -> Self {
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
    fn game(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_cursedrl"));
        command.arg("--data-dir").arg(self.data.path());
        command
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    fn bytes(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
    }

    fn text(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.bytes(program, arguments)).trim().to_owned()
    }

    /// The pixels on the screen that are the brown of lit wood.
    fn plank_pixels(&self) -> usize {
        let screen = self.bytes("import", &["-window", "root", "-depth", "8", "rgb:-"]);
        let is_wood = |pixel: &&[u8]| {
            let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(pixel[channel]));
            red > 70.0
                && (0.55..0.7).contains(&(green / red))
                && (0.25..0.5).contains(&(blue / red))
        };
        screen.chunks_exact(3).filter(is_wood).count()
    }
}
