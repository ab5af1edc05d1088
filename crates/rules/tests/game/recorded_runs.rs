//! Twenty whole runs of each ruleset, whose checksums no other work may change.
//!
//! For each run a file has its setup as JSON, then a line for each command, with `= CHECKSUM` after
//! the last command on each floor. A blank line ends it.

use std::io::Read;

use cursedrl_rules::{Command, Game, Rules, Setup};

use crate::support::{CLASSIC, HAUNTED};

fn replay(rules: &Rules, runs: &[u8]) {
    let mut text = String::new();
    flate2::read::GzDecoder::new(runs).read_to_string(&mut text).expect("a gzip file");
    let runs: Vec<&str> = text.trim().split("\n\n").collect();
    assert_eq!(runs.len(), 20);
    for run in runs {
        let (setup, lines) = run.split_once('\n').expect("a setup and commands");
        let setup: Setup = serde_json::from_str(setup).expect("a setup");
        let mut game = Game::new(rules, &setup).expect("a legal setup");
        for (number, line) in lines.lines().enumerate() {
            let place = || format!("seed {}, line {number}", setup.seed);
            match line.strip_prefix("= ") {
                Some(checksum) => assert_eq!(game.checksum().to_string(), checksum, "{}", place()),
                None => assert!(game.play(&Command::new(line)).is_ok(), "{}: {line}", place()),
            }
        }
    }
}

#[test]
fn twenty_classic_runs_keep_their_checksums() {
    replay(&CLASSIC, include_bytes!("classic_runs.txt.gz"));
}

#[test]
fn twenty_haunted_runs_keep_their_checksums() {
    replay(&HAUNTED, include_bytes!("haunted_runs.txt.gz"));
}
