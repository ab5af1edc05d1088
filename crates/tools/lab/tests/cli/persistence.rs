//! Saves, scores and recordings, with real processes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::{lines, run, start, text};

const VICTORY: &str = include_str!("../../../../../examples/victory.txt");

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mes données ").tempdir().expect("a temporary folder"))
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().expect("a UTF-8 path")
    }

    pub fn resume(&self) -> [&str; 4] {
        ["play", "--resume", "--data-dir", self.path()]
    }

    /// The flags that begin the winning run here.
    fn winning(&self) -> Vec<&str> {
        let flags = VICTORY.lines().next().unwrap_or_default().split(' ').skip(1);
        ["play", "--data-dir", self.path()].into_iter().chain(flags).collect()
    }
}

/// A lab that is spoken to line by line.
pub struct Talk(pub Child, BufReader<ChildStdout>);

impl Talk {
    pub fn new(mut lab: Child) -> Self {
        let output = BufReader::new(lab.stdout.take().expect("a pipe"));
        Self(lab, output)
    }

    pub fn say(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().expect("a pipe"), "{line}").expect("the lab listens");
    }

    /// None once there is no whole line left.
    pub fn hear(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.1.read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

/// `CURSEDRL_KILLS=200` makes it the full trial.
#[test]
fn a_kill_loses_no_run_and_no_acknowledged_command() {
    const AHEAD: usize = 12;
    let kills = std::env::var("CURSEDRL_KILLS").map_or(10, |kills| kills.parse().unwrap());
    let (folder, commands) =
        (Folder::new(), VICTORY.lines().skip(1).take(kills * AHEAD).collect::<Vec<_>>());
    let mut unkilled = folder.winning();
    unkilled.drain(1..3);
    let script = folder.0.path().join("script");
    std::fs::write(&script, commands.join("\n")).unwrap();
    let mut reference = std::process::Command::new(env!("CARGO_BIN_EXE_cursedrl-lab"));
    let output =
        reference.args(unkilled).stdin(std::fs::File::open(script).unwrap()).output().unwrap();
    let states: Vec<Value> =
        text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    lines(&folder.winning(), b"");

    let (mut acknowledged, mut sent, mut dice) = (0, 0, 6u64);
    for _ in 0..kills {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let mut lab = Talk::new(start(&folder.resume()));
        let resumed = lab.hear().expect("the run is still there");
        let at = (acknowledged..=sent).find(|&at| states[at]["checksum"] == resumed["checksum"]);
        acknowledged = at.expect("it is at a command that was acknowledged, or a later one");
        sent = acknowledged + AHEAD;
        lab.say(&commands[acknowledged..sent].join("\n"));
        std::thread::sleep(Duration::from_micros((dice >> 33) % 60_000));
        lab.0.kill().unwrap();
        while let Some(line) = lab.hear() {
            assert_eq!(line["saved"], true);
            acknowledged += 1;
        }
        drop(lab);

        // And another while it opens the folder, which it may have to mend.
        let opening = Talk::new(start(&folder.resume()));
        std::thread::sleep(Duration::from_micros((dice >> 13) % 90_000));
        drop(opening);
    }

    let recording = format!("{}/whole.replay", folder.path());
    let last = lines(&[&folder.resume()[..], &["--record", &recording]].concat(), b"");
    let replayed = run(&["replay", &recording], b"");
    assert_eq!((replayed.status.code(), text(&replayed.stderr)), (Some(0), ""));
    assert!(text(&replayed.stdout).contains(last[0]["checksum"].as_str().unwrap()));
    let damaged = folder
        .0
        .path()
        .read_dir()
        .unwrap()
        .flatten()
        .any(|it| it.file_name().to_string_lossy().contains("damaged"));
    assert!(!damaged && lines(&["scores", "--json", "--data-dir", folder.path()], b"").is_empty());
}

#[test]
fn a_death_that_was_shown_is_final() {
    let folder = Folder::new();
    let scenario = format!("{}/doom.ron", folder.path());
    std::fs::write(&scenario, r#"(map: ["@a"], player: (hp: 1), units: {'a': (kind: "ronin")})"#)
        .unwrap();
    let mut lab = Talk::new(start(&[
        "play",
        "--scenario",
        &scenario,
        "--name",
        "=1+1",
        "--data-dir",
        folder.path(),
    ]));
    lab.say("wait");
    assert_eq!(
        [lab.hear(), lab.hear()].map(|line| line.unwrap()["outcome"].clone()),
        ["playing", "dead"]
    );
    drop(lab);

    let resumed = run(&folder.resume(), b"");
    assert!(resumed.status.code() == Some(2) && text(&resumed.stderr).contains("no saved run"));
    let score = &lines(&["scores", "--json", "--data-dir", folder.path()], b"")[0];
    assert_eq!(
        [&score["name"], &score["outcome"], &score["cause"]],
        ["=1+1", "dead", "Ronin's Katana Slash"]
    );
    for (form, part) in
        [(&["--csv"][..], ",'=1+1,"), (&[], "  unranked  "), (&["--report", "1"], "Last map")]
    {
        let output = run(&[&["scores", "--data-dir", folder.path()], form].concat(), b"");
        assert!(text(&output.stdout).contains(part), "{}", text(&output.stdout));
    }
}

#[test]
fn a_second_copy_is_refused_and_changes_nothing() {
    let folder = Folder::new();
    let mut first = Talk::new(start(&folder.winning()));
    first.say("wait");
    let before = [first.hear(), first.hear()];
    for second in [&folder.resume()[..], &folder.winning()] {
        let output = run(second, b"move e\n");
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains("another copy"));
    }
    assert!(run(&["scores", "--data-dir", folder.path()], b"").status.success());
    drop(first);
    assert_eq!(
        lines(&folder.resume(), b"")[0]["checksum"],
        before[1].as_ref().unwrap()["checksum"]
    );
}

/// A limit on the size of files fails a write as a full disk does, and needs no privileges.
#[cfg(target_os = "linux")]
fn with_a_full_disk(folder: &Folder) -> Talk {
    use std::process::{Command, Stdio};

    let mut shell = Command::new("sh");
    let script = "trap '' XFSZ; ulimit -S -f 8; exec \"$@\"";
    shell.args(["-c", script, "sh", env!("CARGO_BIN_EXE_cursedrl-lab")]).args(folder.resume());
    Talk::new(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a shell"))
}

#[cfg(target_os = "linux")]
#[test]
fn a_death_on_a_full_disk_is_final() {
    let folder = Folder::new();
    let scenario = format!("{}/doom.ron", folder.path());
    std::fs::write(&scenario, r#"(map: ["@a"], player: (hp: 6), units: {'a': (kind: "ronin")})"#)
        .unwrap();
    lines(&["play", "--scenario", &scenario, "--data-dir", folder.path()], b"");
    let mut lab = with_a_full_disk(&folder);
    lab.say("wait\nwait");
    let last = [lab.hear(), lab.hear(), lab.hear()][2].clone().unwrap();
    assert_eq!((&last["outcome"], &last["saved"]), (&"dead".into(), &false.into()));
    drop(lab);

    assert!(with_a_full_disk(&folder).hear().is_none(), "it was resumed on the full disk");
    for _ in 0..2 {
        let scores = lines(&["scores", "--json", "--data-dir", folder.path()], b"");
        assert_eq!((scores.len(), &scores[0]["outcome"]), (1, &"dead".into()));
        assert_eq!(scores[0]["turns"], 2);
        assert!(text(&run(&folder.resume(), b"").stderr).contains("no saved run"));
    }
    assert!(run(&["scores", "--export", "1", "--data-dir", folder.path()], b"").status.success());
}

#[test]
fn a_recording_is_whole_however_the_lab_ends() {
    let folder = Folder::new();
    let file = format!("{}/run.replay", folder.path());
    for commands in [0, 1, 70] {
        let mut lab = Talk::new(start(&["play", "--seed", "1", "--record", &file]));
        let mut last = lab.hear().unwrap();
        for _ in 0..commands {
            lab.say("reinforce 1 1");
            last = lab.hear().unwrap();
        }
        drop(lab);
        let replayed = run(&["replay", &file], b"");
        assert_eq!((replayed.status.code(), text(&replayed.stderr)), (Some(0), ""));
        assert_eq!(serde_json::from_slice::<Value>(&replayed.stdout).unwrap(), last);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_a_full_disk_it_says_so_plays_on_keeps_the_last_save_and_tries_again() {
    use std::process::Command;

    let folder = Folder::new();
    let good = lines(&folder.winning(), b"wait\n").remove(1);
    let starved = || {
        let mut lab = with_a_full_disk(&folder);
        assert_eq!(lab.hear().unwrap()["checksum"], good["checksum"]);
        lab.say("wait");
        let line = lab.hear().unwrap();
        assert_eq!(
            (&line["ok"], &line["saved"], &line["turn"]),
            (&true.into(), &false.into(), &2.into())
        );
        assert!(line["save_error"].is_string());
        lab
    };
    drop(starved());

    let mut lab = starved();
    let freed = Command::new("prlimit")
        .args(["--fsize=unlimited:", "--pid", &lab.0.id().to_string()])
        .status();
    assert!(freed.unwrap().success());
    lab.say("wait");
    let line = lab.hear().unwrap();
    assert_eq!(line["saved"], true);
    drop(lab);
    assert_eq!(lines(&folder.resume(), b"")[0]["checksum"], line["checksum"]);
}

#[test]
fn a_replay_ends_on_the_line_that_play_ended_on_and_a_cut_one_is_refused() {
    let folder = Folder::new();
    let file = format!("{}/run.replay", folder.path());
    let played = lines(
        &["play", "--seed", "18446744073709551615", "--name", "{name}", "--record", &file],
        b"explore\nfly\nwait\n",
    );
    assert_eq!(lines(&["replay", &file], b""), played[3..]);
    assert_eq!(
        (&played[3]["seed"], played[3].get("saved")),
        (&"18446744073709551615".into(), None)
    );

    let bytes = std::fs::read(&file).unwrap();
    std::fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    let output = run(&["replay", &file], b"");
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("cut off"));
}

#[test]
fn resuming_reloading_and_replaying_use_the_ruleset_of_the_run() {
    let (folder, pack) = (Folder::new(), Folder::new());
    let recording = format!("{}/run.replay", folder.path());
    // Only the haunted ruleset knows this section.
    let fitting =
        [("haunted", "classic", "(haunting: (others: (0, 0)))"), ("classic", "haunted", "()")];
    for (own, other, content) in fitting {
        std::fs::write(pack.0.path().join("pack.ron"), content).unwrap();
        let kept = ["--data-dir", folder.path(), "--content", pack.path()];
        let begun = lines(&[&["play", "--ruleset", own], &kept[..]].concat(), b"wait\n");
        let resume = ["play", "--resume", "--ruleset", other, "--record", &recording];
        let resumed = lines(&[&resume[..], &kept[..]].concat(), b"reload\nwait\n");
        assert_eq!(resumed[0]["checksum"], begun[1]["checksum"]);
        assert!(resumed.iter().all(|line| line["ok"] == true), "{resumed:?}");
        let replayed =
            run(&["replay", &recording, "--ruleset", other, "--content", pack.path()], b"");
        assert_eq!((replayed.status.code(), text(&replayed.stderr)), (Some(0), ""));
        assert!(text(&replayed.stdout).contains(resumed[2]["checksum"].as_str().unwrap()));
    }
    assert_eq!(
        lines(&["saves", "--json", "--data-dir", folder.path()], b"")[1]["ruleset"],
        "haunted"
    );
}
