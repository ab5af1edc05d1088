//! Starts the real game on a display of its own, sends it real keys, and looks at the screen.
//! It needs Xvfb, xdotool and ImageMagick.

#![cfg(target_os = "linux")]

mod desktop;
mod editing;
mod starting;

use std::process::Command;

use desktop::{Display, ENOUGH_PLANK_PIXELS, Process};

/// The first button at the foot of the sidebar.
const INVENTORY_BUTTON: [&str; 2] = ["1005", "686"];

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
fn new_game_suggests_haunted_and_the_flags_default_to_classic() {
    let cases: [(&[&str], _); 3] = [
        (&[], "haunted"),
        (&["--ruleset", "classic"], "classic"),
        (&["--clan", "gojo"], "classic"),
    ];
    for (flags, expected) in cases {
        let display = Display::start();
        let mut game = Process::start(display.game().args(flags));
        game.wait_for_title(&display, "^CursedRL");
        let saved = || storage::Store::visit(display.data.path()).saved().ok().flatten();
        game.wait_for("a saved run", || {
            display.text("xdotool", &["key", "Return"]);
            saved().map(drop).ok_or("none".into())
        });
        assert_eq!(saved().unwrap().ruleset, expected, "{flags:?}");
    }
}

#[test]
fn a_haunted_run_shows_an_omen_and_is_continued_without_the_flag() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("bloat.ron");
    let text = r#"(map: [".........", ".........", "....@a...", ".........", "........."],
        player: (attack: 500, max_hp: 500, items: ["cursed_tanto"]),
        units: {'a': (kind: "swollen_one", hp: 1, ce: 0, inert: true)})"#;
    std::fs::write(&scenario, text).unwrap();
    let display = Display::start();
    let mut command = display.game();
    let mut game =
        Process::start(command.args(["--ruleset", "haunted", "--scenario"]).arg(&scenario));
    game.wait_for_map(&display);
    let calm = display.omen_pixels();
    // What is left of it bursts, and says so first.
    display.text("xdotool", &["key", "Right"]);
    let is_marked = || match display.omen_pixels() {
        count if count > calm + 1000 => Ok(()),
        count => Err(format!("{count} pixels of omen, and {calm} before")),
    };
    game.wait_for("the marked ground", is_marked);
    let saved = || storage::Store::visit(display.data.path()).saved().unwrap().map(|it| it.turns);
    game.wait_for("the save", || {
        if saved() == Some(1) { Ok(()) } else { Err(format!("{:?}", saved())) }
    });
    game.0.kill().unwrap();
    game.0.wait().unwrap();

    let mut game = Process::start(&mut display.game());
    let window = game.wait_for_title(&display, "^CursedRL");
    game.wait_for("the run", || {
        display.text("xdotool", &["key", "Return"]);
        let title = display.text("xdotool", &["getwindowname", &window]);
        if title.ends_with("turn 1") { Ok(()) } else { Err(title) }
    });
    game.wait_for("the marked ground again", is_marked);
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
    let frozen = include_bytes!("../../../storage/tests/fixtures/v1.replay");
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
