//! Opening on a machine that lacks something, in a window of any size, and ending by a signal.

use std::path::Path;
use std::process::Command;

use crate::desktop::{Display, Process};

const RUN: [&str; 4] = ["--seed", "1", "--clan", "gojo"];
const NOWHERE: &str = "/no/such/driver.json";

fn has_crash_report(folder: &Path) -> bool {
    let files = folder.read_dir().into_iter().flatten().flatten();
    files.into_iter().any(|file| file.file_name().to_string_lossy().contains("crash"))
}

fn without_vulkan(game: &mut Command) -> &mut Command {
    game.env("VK_DRIVER_FILES", NOWHERE).env("VK_ICD_FILENAMES", NOWHERE)
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    for display in ["", ":4321"] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Command::new(env!("CARGO_BIN_EXE_cursedrl"));
        game.arg("--data-dir").arg(folder.path()).args(RUN);
        let output = game.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), errors.lines().count()), (Some(2), 1), "{errors}");
        assert!(errors.contains("no display") && !has_crash_report(folder.path()));
        assert_eq!(storage::Store::visit(folder.path()).saved(), Ok(None));
    }
}

#[test]
fn with_no_vulkan_the_map_is_drawn_by_open_gl() {
    let display = Display::start();
    Process::start(without_vulkan(&mut display.game()).args(RUN)).wait_for_map(&display);
}

#[test]
fn with_no_driver_it_says_so_in_a_dialog() {
    let (display, log) = (Display::start(), tempfile::NamedTempFile::new().unwrap());
    let mut command = display.game();
    without_vulkan(&mut command).env("__EGL_VENDOR_LIBRARY_FILENAMES", NOWHERE);
    let mut game = Process::start(command.stderr(log.reopen().unwrap()));
    game.wait_for_title(&display, "^CursedRL$");
    while game.0.try_wait().unwrap().is_none() {
        display.text("xdotool", &["key", "Return", "sleep", "0.2"]);
    }
    let errors = std::fs::read_to_string(log.path()).unwrap();
    assert_eq!((game.0.wait().unwrap().code(), errors.lines().count()), (Some(2), 1), "{errors}");
    assert!(errors.contains("no graphics driver") && !has_crash_report(display.data.path()));
}

#[test]
fn a_window_of_any_size_is_survived_and_a_signal_ends_it_with_all_saved() {
    let display = Display::start();
    let mut game = Process::start(display.game().args(RUN));
    let window = game.wait_for_map(&display);
    let sizes = [["1280", "30"], ["20", "720"], ["1", "1"], ["200", "130"], ["1280", "720"]];
    for (turn, [width, height]) in (1..).zip(sizes) {
        display.text("xdotool", &["windowsize", "--sync", &window, width, height, "sleep", "0.5"]);
        display.text("xdotool", &["key", "space", "F4"]);
        game.wait_for("a turn", || {
            let title = display.text("xdotool", &["getwindowname", &window]);
            if title.ends_with(&format!("turn {turn}")) { Ok(()) } else { Err(title) }
        });
    }
    assert!(Command::new("kill").arg(game.0.id().to_string()).status().unwrap().success());
    assert!(game.0.wait().unwrap().code().is_some(), "it ended by itself");
    std::fs::remove_file(display.data.path().join("cursedrl.db")).unwrap();
    assert_eq!(storage::Store::visit(display.data.path()).saved().unwrap().unwrap().turns, 5);
}

#[test]
fn watching_leaves_the_data_folder_free() {
    for flags in [["--bot", "naive"], ["--replay", "../storage/tests/fixtures/v1.replay"]] {
        let display = Display::start();
        let mut game = Process::start(display.game().args(flags));
        game.wait_for_title(&display, ", floor ");
        assert_eq!(storage::Store::open(display.data.path()).blocked(), None);
    }
}
