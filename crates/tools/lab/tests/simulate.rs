//! `simulate` as a designer uses it, and the bot in Python.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const LAB: &str = env!("CARGO_BIN_EXE_cursedrl-lab");

/// The naive bot wins this in four turns, with 15 health left.
const DUEL: &str = r#"(map: ["@a"], units: { 'a': (kind: "ronin") })"#;

/// A folder with that scenario, and a pack that makes it hopeless.
fn bench() -> TempDir {
    let folder = tempfile::tempdir().expect("a folder");
    let pack = r#"(creatures: { "ronin": (
        look: (name: "<b>Ronin"), classification: "Human", faction: "tower",
        parts: (stats: (health: 500, energy: 100, attack: 5, awareness: 7),
            behaviour: [Attack(with: "katana_slash")]),
    ) })"#;
    fs::create_dir(folder.path().join("hard pack")).expect("a folder");
    fs::write(folder.path().join("hard pack/ronin.ron"), pack).expect("a file");
    fs::write(folder.path().join("duel.ron"), DUEL).expect("a file");
    folder
}

/// The exit code, the output and the errors. In `line`, `+` is a space within an argument.
fn lab(folder: &TempDir, line: &str) -> (i32, String, String) {
    let args = line.split(' ').map(|arg| arg.replace('+', " "));
    let output = Command::new(LAB).args(args).current_dir(folder).output().expect("the lab runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.code().expect("no signal"), text(output.stdout), text(output.stderr))
}

fn simulate(folder: &TempDir, flags: &str) -> String {
    let (code, output, errors) = lab(folder, &format!("simulate --bot naive {flags}"));
    assert_eq!((code, errors.as_str()), (0, ""));
    output
}

fn fields(output: &str, names: &[&str]) -> Value {
    let lines = output.lines().map(|line| serde_json::from_str::<Value>(line).expect("JSON"));
    lines.map(|run| names.iter().map(|name| run[name].clone()).collect::<Value>()).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn clans_take_the_seeds_in_turn_and_threads_change_nothing() {
    let folder = bench();
    let on = |threads: u8| {
        let flags = format!("--runs 5 --seed 7 --json --html page.html --threads {threads}");
        (simulate(&folder, &flags), fs::read_to_string(folder.path().join("page.html")).unwrap())
    };
    let (lines, page) = on(1);
    assert_eq!(on(3), (lines.clone(), page));
    assert_eq!(
        fields(&lines, &["seed", "clan"]),
        json!([["7", "gojo"], ["8", "zenin"], ["9", "nanami"], ["10", "jogo"], ["11", "gojo"]])
    );
    let alone = simulate(&folder, "--runs 1 --seed 9 --clan nanami --json --thorough");
    assert_eq!(alone.lines().next(), lines.lines().nth(2));
}

#[test]
fn a_scenario_is_fought_to_its_end() {
    let folder = bench();
    let lines = simulate(&folder, "--scenario duel.ron --runs 1 --json");
    assert_eq!(
        fields(&lines, &["outcome", "floor", "turns", "hp", "damage_taken"]),
        json!([["won", 1, 4, 15, {"ronin": 15}]])
    );
    let report = squeezed(&simulate(&folder, "--scenario duel.ron --runs 20"));
    assert!(report.contains("Gojo 20 20 0 100.0% 83.9% to 100.0%"), "{report}");
    assert!(report.contains("Health left 15 "), "{report}");
}

#[test]
fn a_killing_blow_that_is_survived_names_no_killer() {
    let folder = bench();
    let spared = DUEL.replace("units", r#"player: (hp: 12, items: ["last_ticket"]), units"#);
    fs::write(folder.path().join("duel.ron"), spared).unwrap();
    let lines = simulate(&folder, "--ruleset haunted --scenario duel.ron --runs 1 --json");
    assert_eq!(
        fields(&lines, &["outcome", "damage_taken", "killer"]),
        json!([["won", {"ronin": 15}, null]])
    );
}

#[test]
fn the_reports_command_records_a_run_that_replays() {
    let folder = bench();
    let report = simulate(&folder, "--scenario duel.ron --runs 2 --seed 5 --record-dir all");
    let command = report.lines().find_map(|line| line.strip_prefix("  cursedrl-lab ")).unwrap();
    let run = lab(&folder, &format!("{command} --json")).1;
    for file in ["run.replay", "all/5-gojo.replay"] {
        let (code, last, errors) = lab(&folder, &format!("replay {file}"));
        assert_eq!((code, errors.as_str()), (0, ""));
        assert_eq!(fields(&last, &["seed", "checksum"]), fields(&run, &["seed", "checksum"]));
    }
}

#[test]
fn a_comparison_pairs_the_seeds_and_names_stay_text() {
    let folder = bench();
    let flags = "--scenario duel.ron --runs 12 --against hard+pack --html page.html";
    let report = squeezed(&simulate(&folder, flags));
    assert!(report.contains("Wins -100.0 points (clearly lower)"), "{report}");
    assert!(report.contains("ronin 12 0.0% 100.0% +100.0"), "{report}");
    assert!(report.contains("12 gojo won on floor 1, turn 4 died on floor 1"), "{report}");
    assert!(report.contains("--content 'hard pack'"), "{report}");
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&lt;b&gt;Ronin") && page.contains("<svg"));
    assert!(["<b>Ronin", "<script", "http", "src="].iter().all(|text| !page.contains(text)));
}

#[test]
fn characters_are_compared_on_the_same_seed() {
    let flags = "--runs 1 --clan gojo --birth health=1 --against-birth health=2 --json";
    assert_eq!(
        fields(&simulate(&bench(), flags), &["seed", "side", "max_hp"]),
        json!([["1", "before", 40], ["1", "after", 50]])
    );
}

#[test]
fn saved_runs_are_played_again_and_compared() {
    let folder = bench();
    let saved = simulate(&folder, "--scenario duel.ron --runs 10 --seed 40 --json");
    let compare = |saved: &str| {
        fs::write(folder.path().join("old.json"), saved).unwrap();
        simulate(&folder, "--scenario duel.ron --baseline old.json")
    };
    let report = compare(&saved);
    assert!(report.contains("seeds 40 to 49") && report.contains("0.0 points (identical runs)"));
    let from_powershell = format!("\u{feff}{}", saved.replace('\n', "\r\n"));
    let bytes = Vec::from_iter(from_powershell.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.path().join("old.json"), &bytes).unwrap();
    assert_eq!(simulate(&folder, "--scenario duel.ron --baseline old.json"), report);
    fs::write(folder.path().join("old.json"), &bytes[2..]).unwrap();
    let (code, _, errors) = lab(&folder, "simulate --scenario duel.ron --baseline old.json");
    assert!(code == 2 && errors.contains("old.json:1: the text is in an unknown encoding"));
    let lost = r#"{"seed":"3","clan":"gojo","outcome":"dead","floor":1,"turns":2,"cause":""}"#;
    assert!(compare(&format!("{saved}{lost}")).contains("+9.1 points (within noise)"));
}

#[test]
fn a_stall_is_reported_with_its_seed_and_fails() {
    let folder = bench();
    fs::write(folder.path().join("duel.ron"), DUEL.replace("@a", "@#a")).unwrap();
    let flags = "simulate --bot naive --scenario duel.ron --runs 1 --seed 8 --json";
    let (code, lines, errors) = lab(&folder, flags);
    assert_eq!((code, fields(&lines, &["outcome"])), (1, json!([["stalled"]])));
    assert!(errors.starts_with("Seed 8, gojo, stalled on floor 1"), "{errors}");
}

#[test]
fn bad_usage_is_refused_before_any_run() {
    let folder = bench();
    fs::write(folder.path().join("peace.ron"), r#"(map: ["@."])"#).unwrap();
    for (flags, cause) in [
        ("--runs 0", "--runs"),
        ("--threads 0", "--threads"),
        ("--clan gogo", "gogo"),
        ("--bot clever", "expert"),
        ("--birth health=99", "Birth Points"),
        ("--against nowhere", "nowhere"),
        ("--scenario peace.ron", "no enemy"),
        ("--baseline duel.ron", "duel.ron:1:"),
        ("--baseline duel.ron --against-bot naive", "cannot be used with"),
        ("--runs 2 --record run.replay", "--record-dir"),
        ("--html nowhere/page.html", "cannot write"),
    ] {
        let (code, output, errors) = lab(&folder, &format!("simulate {flags}"));
        assert!(code == 2 && output.is_empty() && errors.contains(cause), "{flags}: {errors}");
    }
}

#[test]
fn lines_come_at_once_and_a_closed_pipe_ends_it_quietly() {
    let folder = bench();
    let flags = "simulate --bot naive --scenario duel.ron --json --runs 18446744073709551615";
    let mut lab = Command::new(LAB);
    lab.args(flags.split(' ')).current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut lab = lab.spawn().unwrap();
    let first = BufReader::new(lab.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = lab.wait_with_output().unwrap();
    assert!(first.starts_with(r#"{"seed":"1""#));
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_python_bot_gets_down_the_stairs() {
    let works = |name: &&str| {
        let recent = ["-c", "import sys; sys.exit(sys.version_info < (3, 8))"];
        Command::new(name).args(recent).output().is_ok_and(|output| output.status.success())
    };
    let Some(python) = ["python3", "python"].into_iter().find(works) else {
        // Not `eprintln!`, whose text the harness hides when a test passes.
        let note = b"Skipped the Python bot: Python 3.8 or later is not installed.\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    let bot = Path::new("../../../examples/bot.py");
    let flags = ["--lab", LAB, "--seed", "1", "--until", "2"];
    let output = Command::new(python).arg(bot).args(flags).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let summary = String::from_utf8(output.stdout).unwrap();
    assert_eq!(fields(&summary, &["outcome", "floor"]), json!([["playing", 2]]));
}

#[test]
fn a_style_brings_its_clan_and_the_json_tells_the_build() {
    let (code, output, _) =
        lab(&bench(), "simulate --ruleset haunted --style wildfire --runs 1 --seed 700 --json");
    assert_eq!(code, 0);
    assert_eq!(fields(&output, &["clan", "style"]), json!([["jogo", "wildfire"]]));
    let run: Value = serde_json::from_str(&output).expect("JSON");
    assert!(run["perks"].as_object().is_some_and(|perks| !perks.is_empty()));
    let dealt = |way: &str| run["damage_dealt"][way].as_u64().expect("a number");
    assert!(dealt("technique") > dealt("strike"));
}

#[test]
fn the_masher_casts_its_technique_and_dies() {
    let (code, output, _) =
        lab(&bench(), "simulate --ruleset haunted --bot masher --clan gojo --runs 1 --json");
    assert_eq!(code, 0);
    let run: Value = serde_json::from_str(&output).expect("JSON");
    assert_eq!(run["outcome"], "dead");
    assert!(run["uses"]["ability"]["limitless"].as_u64() > Some(0));
}

#[test]
fn the_report_counts_a_death_in_the_last_land_only() {
    let line = "simulate --ruleset haunted --bot masher --clan gojo --runs 1";
    let run: Value =
        serde_json::from_str(&lab(&bench(), &format!("{line} --json")).1).expect("JSON");
    let report = lab(&bench(), line).1;
    let lands = run["lands"].as_array().expect("a list");
    assert!(!lands.is_empty());
    for land in lands {
        let id = land.as_str().expect("an id");
        let row = report.lines().find(|it| it.trim_start().starts_with(id)).expect("its row");
        let deaths = if Some(land) == lands.last() { "100" } else { "0" };
        assert!(squeezed(row).starts_with(&format!("{id} 1 {deaths}")), "{row}");
    }
}
