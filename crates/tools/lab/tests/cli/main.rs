//! The lab as a script uses it, and the scenario files that test each rule.

mod checking;
mod editing;
mod languages;
mod mistakes;
mod persistence;
mod profile;
mod saves;
mod scenarios;
mod sharing;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn start(args: &[&str]) -> Child {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_cursedrl-lab"));
    lab.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    lab.spawn().expect("the lab is built")
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut lab = start(args);
    // A lab that refuses its flags has closed the pipe already.
    let _ = lab.stdin.take().expect("a pipe").write_all(input);
    lab.wait_with_output().expect("the lab ends")
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).expect("UTF-8")
}

fn lines(args: &[&str], input: &[u8]) -> Vec<Value> {
    let output = run(args, input);
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
}

#[test]
fn a_wrong_expectation_fails_with_its_line_and_a_bad_file_is_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("épreuve one.RON");
    let test = |steps: &str| {
        std::fs::write(&path, format!("(map: [\"@.\"],\nsteps: [\n{steps}])")).unwrap();
        let output = run(&["test", folder.path().to_str().unwrap()], b"");
        (output.status.code().unwrap(), [text(&output.stdout), text(&output.stderr)].concat())
    };
    assert_eq!(test(r#""wait * 2 => turn=2""#), (0, "1 passed, 0 failed\n".into()));
    let (code, said) = test(r#""wait => hp=29""#);
    assert!(
        code == 1 && said.contains("one.RON:3:1: wait: expected hp=29, and it is 30"),
        "{said}"
    );
    assert_eq!(test(r#""dance""#).0, 1);
    assert_eq!(test(r#""wait => z.hp=1""#).0, 1);
    assert_eq!(test(r#""wait => hp""#).0, 2);
    assert_eq!(test("wait").0, 2);
}

#[test]
fn play_answers_each_command_and_skips_blanks_and_comments() {
    let flags =
        "play --seed 18446744073709551615 --clan Nanami --birth health=2,serrated --name Zoë";
    let states =
        lines(&flags.split(' ').collect::<Vec<_>>(), b"\n# note\n WAIT \ndance\n\xff\nwait");
    let summary: Vec<Value> = states.iter().map(|it| json!([it["ok"], it["turn"]])).collect();
    assert_eq!(json!(summary), json!([[true, 0], [true, 1], [false, 1], [false, 1], [true, 2]]));
    assert_eq!(states[0]["seed"], "18446744073709551615");
    assert_eq!(states[0]["player"]["name"], "Zoë Nanami");
    assert_eq!(states[0]["player"]["max_hp"], 50);
    assert_eq!(states[1]["checksum"], states[2]["checksum"]);
    assert!(states[2]["error"].as_str().unwrap().contains("unknown command `dance`"));
}

#[test]
fn commands_read_the_same_however_they_were_saved() {
    let play = |input: &[u8]| lines(&["play", "--seed", "moon"], input);
    let clean = play(b"wait\nmove e\n");
    let windows = "\u{feff}wait\r\nmove e\r\n";
    assert_eq!(play(windows.as_bytes()), clean);
    assert_eq!(play(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
    for garbled in [&b"note x Zo\xeb\nwait\n"[..], b"w\0a\0i\0t\0\nwait\n"] {
        let states = play(garbled);
        assert!(states[1]["error"].as_str().unwrap().contains("save it as UTF-8"));
        assert_eq!(states[2], clean[1]);
    }
    let long = play(format!("{}\nwait\n", "x".repeat(20_000)).as_bytes());
    assert_eq!((&long[1]["ok"], &long[2]["turn"]), (&json!(false), &json!(1)));
}

#[test]
fn play_answers_before_its_input_ends() {
    let mut lab = start(&["play"]);
    let mut answers = BufReader::new(lab.stdout.take().unwrap()).lines();
    lab.stdin.as_mut().unwrap().write_all(b"?\n").unwrap();
    assert!(answers.nth(1).unwrap().unwrap().contains("\"ok\":false"));
    assert!(lab.wait().unwrap().success());
}

#[test]
fn floors_lists_every_floor_of_each_seed() {
    let floors = lines(&["floors", "--seed", "7", "--count", "2"], b"");
    assert_eq!(floors.len(), 30);
    assert_eq!((&floors[29]["seed"], &floors[29]["floor"]), (&json!("8"), &json!(15)));
    let starts = floors.iter().filter(|floor| floor["map"].to_string().contains('@'));
    assert_eq!(starts.count(), 2);
    let played = lines(&["play", "--seed", "7", "--reveal"], b"");
    assert_eq!(played[0]["units"], floors[0]["units"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut lab = start(&["floors", "--seed", "1", "--count", "1000000"]);
    drop(lab.stdout.take());
    let output = lab.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn bad_usage_exits_with_two_and_names_the_cause() {
    for (flags, cause) in [
        ("--clan itadori", "unknown clan `itadori`"),
        ("--birth health=6", "Birth Points"),
        ("--birth health=lots", "whole number"),
        ("--item spoon", "unknown starting item `spoon`"),
        ("--ruleset hard", "unknown ruleset `hard`"),
        ("--scenario nowhere.ron", "cannot read nowhere.ron"),
        ("--content nowhere", "cannot read nowhere"),
    ] {
        let output = run(&["play"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), b"");
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}

#[test]
fn pachinko_counts_every_ball_and_refuses_an_unknown_layout() {
    let trial = &lines(&["pachinko", "--layout", "3", "--balls", "101", "--seed", "5"], b"")[0];
    let pockets: Vec<u64> = serde_json::from_value(trial["pockets"].clone()).unwrap();
    assert_eq!((pockets.len(), pockets.iter().sum(), &trial["balls"]), (13, 101u64, &json!(101)));
    assert_eq!(trial["paid"], 5 * (pockets.iter().step_by(3).sum::<u64>() + pockets[6]));
    for layout in ["0", "4"] {
        let output = run(&["pachinko", "--layout", layout, "--balls", "1"], b"");
        assert_eq!(output.status.code(), Some(2));
    }
}
