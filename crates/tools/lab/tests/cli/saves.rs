//! Several runs in progress, and what costs one its rank.

use serde_json::Value;

use crate::persistence::Folder;
use crate::{lines, run, text};

fn saves(folder: &Folder) -> Vec<Value> {
    lines(&["saves", "--json", "--data-dir", folder.path()], b"")
}

#[test]
fn a_new_run_ends_no_other_and_any_can_be_resumed_or_abandoned() {
    let folder = Folder::new();
    let begin = |name| lines(&["play", "--name", name, "--data-dir", folder.path()], b"wait");
    let (first, second) = (begin("First"), begin("Second"));
    assert_eq!(lines(&folder.resume(), b"")[0]["checksum"], second[1]["checksum"]);

    let id = saves(&folder)[1]["run"].as_str().unwrap()[..8].to_uppercase();
    let table = run(&["saves", "--data-dir", folder.path()], b"");
    assert!(text(&table.stdout).contains(&format!("{}  First", id.to_lowercase())));
    let chosen = lines(&[&folder.resume()[..], &["--run", &id]].concat(), b"");
    assert_eq!(
        (&chosen[0]["checksum"], &saves(&folder)[0]["name"]),
        (&first[1]["checksum"], &"First".into())
    );

    let abandon = || run(&["saves", "--abandon", &id, "--data-dir", folder.path()], b"");
    assert_eq!([abandon().status.code(), abandon().status.code()], [Some(0), Some(2)]);
    let scores = lines(&["scores", "--json", "--data-dir", folder.path()], b"");
    assert_eq!((&scores[0]["outcome"], saves(&folder).len()), (&"abandoned".into(), 1));
}

#[test]
fn whatever_shows_the_unseen_or_changes_the_content_unranks_a_run_and_says_so() {
    let pack = Folder::new();
    std::fs::write(format!("{}/pack.ron", pack.path()), "(birth: (points: 9))").unwrap();
    let cases: [(&[&str], &[u8], bool); 5] = [
        (&[], b"wait", true),
        (&[], b"save_scenario", false),
        (&["--reveal"], b"", false),
        (&["--content", pack.path()], b"", true),
        (&["--content", pack.path()], b"wait", false),
    ];
    for (flags, input, stays_ranked) in cases {
        let folder = Folder::new();
        lines(&["play", "--data-dir", folder.path()], b"");
        let output = run(&[&folder.resume()[..], flags].concat(), input);
        let marked = text(&output.stdout).lines().last().unwrap().contains("\"unranked\":true");
        assert_eq!(marked, !flags.is_empty() || !stays_ranked, "{flags:?}");
        assert_eq!(saves(&folder)[0]["ranked"], stays_ranked, "{flags:?}");
        assert_eq!(lines(&folder.resume(), b"")[0]["unranked"], !stays_ranked, "{flags:?}");
    }
}
