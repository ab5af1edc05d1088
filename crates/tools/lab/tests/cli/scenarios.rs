//! Runs the scenario files that lie beside each crate, in `tests/scenarios`, `tests/haunted` and
//! `tests/rogue`.

use std::path::PathBuf;

use testing::{entries, scenario_folders};

use crate::{run, text};

fn assert_all_pass(ruleset: &str, folders: &[PathBuf]) {
    let paths = folders.iter().map(|folder| folder.to_str().expect("UTF-8"));
    let args: Vec<&str> = ["test", "--ruleset", ruleset].into_iter().chain(paths).collect();
    let output = run(&args, b"");
    assert!(output.status.success(), "{}{}", text(&output.stdout), text(&output.stderr));
}

#[test]
fn every_scenario_passes() {
    let examples = vec!["../../../examples/scenarios".into()];
    assert_all_pass("classic", &[scenario_folders("scenarios"), examples].concat());
}

#[test]
fn every_haunted_scenario_passes() {
    assert_all_pass("haunted", &scenario_folders("haunted"));
}

#[test]
fn every_rogue_scenario_passes() {
    assert_all_pass("rogue", &scenario_folders("rogue"));
}

#[test]
fn every_item_and_creature_is_in_a_scenario() {
    assert_all_are_named(&["scenarios", "haunted"], rules::Ruleset::haunted());
    assert_all_are_named(&["rogue"], rules::Ruleset::rogue());
}

fn assert_all_are_named(folders: &[&str], ruleset: rules::Ruleset) {
    use rules::SpawnableKind::{Host, Terrain};
    let files = folders.iter().copied().flat_map(scenario_folders).flat_map(entries);
    let files = files.filter(|file| file.extension().is_some_and(|it| it == "ron"));
    let all: String =
        files.map(|file| std::fs::read_to_string(file).expect("a text file")).collect();
    let words: Vec<_> = all.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let mut untested = ruleset.load(Vec::new()).expect("sound content").spawnables();
    untested.retain(|it| !matches!(it.kind, Host | Terrain));
    untested.retain(|it| !words.contains(&it.id.trim_start_matches("item:")));
    assert_eq!(Vec::from_iter(untested.iter().map(|it| it.id.as_str())), [""; 0]);
}
