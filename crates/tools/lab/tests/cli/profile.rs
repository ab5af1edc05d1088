//! `profile` and `career`, and what a kill does to a profile.

use std::time::Duration;

use serde_json::{Value, json};

use crate::persistence::{Folder, Talk};
use crate::{lines, run, start, text};

fn profile(folder: &Folder, flags: &[&str]) -> Value {
    lines(&[&["profile", "--json", "--data-dir", folder.path()], flags].concat(), b"").remove(0)
}

fn exported(folder: &Folder) -> String {
    let file = format!("{}/out.json", folder.path());
    profile(folder, &["--export", &file]);
    std::fs::read_to_string(file).expect("the export")
}

/// `CURSEDRL_KILLS=200` makes it the full trial.
#[test]
fn a_run_is_counted_exactly_once_wherever_its_ending_is_killed() {
    let (whole, dying) = (Folder::new(), Folder::new());
    let script =
        Vec::from_iter(["choose 1"].into_iter().chain(["explore", "wait", "wait"].repeat(150)));
    let begin = |folder: &Folder, commands: &[&str]| {
        let flags = ["play", "--ruleset", "haunted", "--seed", "1", "--profile", "--data-dir"];
        lines(&[&flags[..], &[folder.path()]].concat(), commands.join("\n").as_bytes())
    };
    let fatal = begin(&whole, &script).iter().position(|it| it["outcome"] == "dead").unwrap() - 1;
    begin(&dying, &script[..fatal]);
    assert_eq!([&whole, &dying].map(|it| profile(it, &[])["runs"].clone()), [1, 0]);

    let (kills, expected) =
        (std::env::var("CURSEDRL_KILLS").map_or(10, |it| it.parse().unwrap()), exported(&whole));
    for kill in 0..kills {
        let folder = Folder::new();
        for file in
            std::fs::read_dir(dying.path()).unwrap().flatten().filter(|it| it.path().is_file())
        {
            std::fs::copy(file.path(), std::path::Path::new(folder.path()).join(file.file_name()))
                .unwrap();
        }
        let mut lab = Talk::new(start(&folder.resume()));
        lab.hear().unwrap();
        lab.say(script[fatal]);
        std::thread::sleep(Duration::from_micros(kill * 20_000 / kills));
        drop(lab);
        let scores = lines(&["scores", "--json", "--data-dir", folder.path()], b"");
        assert_eq!(profile(&folder, &[])["runs"], scores.len());
        run(&folder.resume(), script[fatal].as_bytes());
        assert_eq!(exported(&folder), expected);
    }
}

#[test]
fn a_career_is_exported_imported_and_played_with() {
    let folder = Folder::new();
    let file = format!("{}/career.json", folder.path());
    let runs = lines(&["career", "--runs", "2", "--die-on", "3", "--json", "--export", &file], b"");
    assert_eq!(json!([runs[0]["level"], runs[1]["level"]]), json!([2, 3]));
    let imported =
        profile(&folder, &["--import", &file, "--do", "reset tree", "--do", "grow deep_roots"]);
    assert_eq!(json!([imported["level"], imported["runs"]]), json!([3, 2]));
    let play = |flags: &[&str]| {
        lines(
            &[&["play", "--ruleset", "haunted", "--data-dir", folder.path()], flags].concat(),
            b"",
        )
        .remove(0)
    };
    assert_eq!(
        [play(&[]), play(&["--profile"])].map(|it| it["twists"].clone()),
        [json!({}), json!({"tree/deep_roots": 1})]
    );
}

#[test]
fn one_refused_action_undoes_them_all() {
    let folder = Folder::new();
    let flags = [
        "profile",
        "--data-dir",
        folder.path(),
        "--do",
        "on no_bonuses",
        "--do",
        "grow deep_roots",
    ];
    let output = run(&flags, b"");
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("grow deep_roots"));
    assert_eq!(profile(&folder, &[])["bonuses"], true);
}
