//! Files are edited under the running window.

use std::fs;

use crate::desktop::{Display, Process};

/// The border of the banner has at least this many, and nothing else at the map's top has any.
const ENOUGH_BANNER_PIXELS: usize = 800;

/// A clan whose name shows in the window's title, so that a reload can be seen to have arrived.
fn pack(clan: &str, attack: &str) -> String {
    format!(
        r##"(creatures: {{"tester": (
            look: (name: "{clan}", glyph: '@', colour: "#ffffff", description: ""),
            classification: "", faction: "sorcerers",
            parts: (clan: (group: "Sorcerers", technique: ""), stats: (health: 30, attack: {attack})),
        )}})"##
    )
}

/// Each Ronin takes a thousand strikes, or one with an Attack of a thousand.
const CORRIDOR: &str = r#"(map: ["@ab>"], player: (clan: "tester"), units: {
    'a': (kind: "ronin", inert: true, hp: 1000), 'b': (kind: "ronin", inert: true, hp: 2000)})"#;

fn banner_pixels(display: &Display) -> usize {
    let top = ["-window", "root", "-crop", "960x140+0+0", "-depth", "8", "rgb:-"];
    let screen = display.bytes("import", &top);
    screen.chunks_exact(3).filter(|pixel| *pixel == [0xf2, 0x69, 0x5f]).count()
}

#[test]
fn an_edit_shows_in_play_and_a_broken_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (content, scenario) = (folder.path().join("my pack"), folder.path().join("corridor.ron"));
    let file = content.join("clan.ron");
    fs::create_dir(&content).unwrap();
    fs::write(&file, pack("First", "1")).unwrap();
    fs::write(&scenario, CORRIDOR).unwrap();

    let display = Display::start();
    let mut command = display.game();
    let mut game =
        Process::start(command.arg("--content").arg(&content).arg("--scenario").arg(&scenario));
    let window = game.wait_for_window(&display);
    let await_title = |game: &mut Process, ending: &str| {
        game.wait_for(ending, || {
            let title = display.text("xdotool", &["getwindowname", &window]);
            if title.ends_with(ending) { Ok(()) } else { Err(title) }
        })
    };
    let await_banner = |game: &mut Process, wanted: bool| {
        game.wait_for("the banner to come or go", || match banner_pixels(&display) {
            count if (count >= ENOUGH_BANNER_PIXELS) == wanted => Ok(()),
            count => Err(format!("{count} pixels of banner")),
        })
    };

    // Written in place: one strike now kills the first Ronin, and a step takes its tile.
    fs::write(&file, pack("Second", "1000")).unwrap();
    await_title(&mut game, "Second, floor 1, turn 0");
    display.text("xdotool", &["key", "--delay", "300", "Right", "Right"]);
    await_title(&mut game, "Second, floor 1, turn 2");

    // Saved by renaming.
    fs::write(content.join("clan.ron.tmp"), pack("Third", "2000")).unwrap();
    fs::rename(content.join("clan.ron.tmp"), &file).unwrap();
    await_title(&mut game, "Third, floor 1, turn 2");

    // The last good numbers stay in force, so the stairs are just three turns away.
    fs::write(&file, pack("Fourth", "“1”")).unwrap();
    await_banner(&mut game, true);
    display.text("xdotool", &["key", "--delay", "300", "Right", "Right", "Right"]);
    await_title(&mut game, "Third, floor 2, turn 5");

    fs::write(&file, pack("Fifth", "1")).unwrap();
    await_title(&mut game, "Fifth, floor 2, turn 5");
    await_banner(&mut game, false);
    game.wait_until_asleep();

    game.wait_for("the recording to be verified", || {
        let mut store = storage::Store::visit(display.data.path());
        let stored = store.saves().and_then(|saves| store.recording_in_progress(saves[0].run));
        match stored.map_err(|it| it.to_string())?.verify(&rules::Rules::classic().unwrap()) {
            storage::Verdict::Verified(game)
                if game.observe().player.unit.look.name.ends_with("Fifth") =>
            {
                Ok(())
            }
            _ => Err("another run".into()),
        }
    });
}
