//! Twenty whole `classic` runs, whose checksums no other ruleset's work may change.

use std::io::Read;

use cursedrl_rules::{Command, Game, Setup};

use crate::support::CLASSIC;

/// For each run: its setup as JSON, then a line for each command, with `= CHECKSUM` after the
/// last command on each floor. A blank line ends it.
const RUNS: &[u8] = include_bytes!("classic_runs.txt.gz");

#[test]
fn twenty_classic_runs_keep_their_checksums() {
    let mut text = String::new();
    flate2::read::GzDecoder::new(RUNS).read_to_string(&mut text).unwrap();
    let runs: Vec<&str> = text.trim().split("\n\n").collect();
    assert_eq!(runs.len(), 20);
    for run in runs {
        let mut lines = run.lines();
        let setup: Setup = serde_json::from_str(lines.next().unwrap()).unwrap();
        let mut game = Game::new(&CLASSIC, &setup).unwrap();
        for (number, line) in lines.enumerate() {
            let place = || format!("seed {}, line {number}", setup.seed);
            match line.strip_prefix("= ") {
                Some(checksum) => assert_eq!(game.checksum().to_string(), checksum, "{}", place()),
                None => assert!(game.play(&Command::new(line)).is_ok(), "{}: {line}", place()),
            }
        }
    }
}
