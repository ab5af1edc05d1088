//! `reload` and `save_scenario`.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{lines, run, start, text};

fn dummy(health: &str) -> String {
    format!(
        r##"(creatures: {{"dummy": (look: (name: "Dummy", glyph: 'D', colour: "#ffffff", description: ""),
            classification: "", faction: "tower", parts: (stats: (health: {health})))}})"##
    )
}

#[test]
fn reloads_are_saved_and_their_recording_is_verified_without_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let [pack, data, record] =
        ["pack", "data", "run.replay"].map(|it| folder.path().join(it).display().to_string());
    let file = folder.path().join("pack/dummy.ron");
    fs::create_dir(&pack).unwrap();
    fs::write(&file, dummy("20")).unwrap();
    let flags =
        ["play", "--seed", "1", "--content", &pack, "--data-dir", &data, "--record", &record];
    let mut lab = start(&flags);
    let (mut input, mut output) =
        (lab.stdin.take().unwrap(), BufReader::new(lab.stdout.take().unwrap()).lines());
    output.next();
    let mut say = move |line: &str| -> Value {
        writeln!(input, "{line}").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(say("reload")["unranked"], false, "nothing has changed");
    say("debug spawn dummy");
    for health in [35, 40] {
        fs::write(&file, dummy(&health.to_string())).unwrap();
        assert_eq!(say(" Reload ")["units"][0]["max_hp"], health);
        say("wait");
    }
    for (content, why) in [(dummy("many"), "dummy.ron:2"), ("()".into(), "`dummy`")] {
        fs::write(&file, content).unwrap();
        let state = say("reload");
        assert!(state["error"].as_str().unwrap().contains(why), "{}", state["error"]);
    }
    let last = say("wait");
    assert_eq!((&last["units"][0]["max_hp"], &last["turn"]), (&40.into(), &3.into()));
    drop(say);
    assert!(lab.wait().unwrap().success());

    // Taken up under the last content, and changed no more.
    fs::write(&file, dummy("40")).unwrap();
    let resumed = lines(&[&flags[..], &["--resume"]].concat(), b"wait");
    assert_eq!(resumed[0]["checksum"], last["checksum"]);
    let replayed = run(&["replay", &record], b"");
    assert_eq!((replayed.status.code(), text(&replayed.stderr)), (Some(0), ""));
    let replayed: Value = serde_json::from_slice(&replayed.stdout).unwrap();
    assert_eq!(replayed["checksum"], resumed[1]["checksum"]);
}

#[test]
fn a_saved_scenario_overwrites_nothing_and_can_be_played_and_tested() {
    let folder = tempfile::tempdir().unwrap();
    let (data, named) = (folder.path().to_str().unwrap(), folder.path().join("My Fight.ron"));
    let named = named.to_str().unwrap();
    let input = format!(
        "debug floor 12\nsave_scenario\nsave_scenario\nsave_scenario {named}\nsave_scenario {named}"
    );
    let states = lines(&["play", "--seed", "4", "--reveal", "--data-dir", data], input.as_bytes());
    let file = |line: usize| states[line]["file"].as_str().unwrap();
    assert!(file(2).ends_with("floor-12-turn-0.ron") && file(3).ends_with("floor-12-turn-0-2.ron"));
    assert_eq!((file(4), &states[5]["ok"]), (named, &false.into()));

    let again = &lines(&["play", "--reveal", "--scenario", named], b"")[0];
    let count = |state: &Value| state["units"].as_array().unwrap().len();
    assert_eq!((&again["player"], count(again)), (&states[4]["player"], count(&states[4])));
    assert_eq!(text(&run(&["test", file(2)], b"").stdout), "1 passed, 0 failed\n");
    assert_eq!(lines(&["play"], b"save_scenario")[1]["ok"], false);
}
