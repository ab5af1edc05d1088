//! In the made-up language the lab plays the same, and says nothing in plain English.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The fields of the state that are written for people.
const PROSE: [&str; 9] =
    ["messages", "error", "stopped", "cause", "name", "title", "text", "summary", "refusal"];

/// The default for the name that a player types, which no language changes.
const GIVEN_NAME: &str = "Akira";

/// Commands that are malformed, or are refused or stopped in most places.
const AWKWARD: &str = "dance|move|move up|move 1,1|use|use nothing|use limitless 99,99|buy x|\
    buy bandage|equip x|unequip steel_katana|tool|reinforce 9999 9999|reinforce x|vow|vow x|\
    vow divulge|learn x|upgrade x|finish_advancement|pachinko|pachinko buy 1|choose 9|eat|drink x|\
    read x|zap x|throw x|drop x|take|devour|identify x|note|search|dismiss x|debug|debug spawn x|\
    debug floor 999|travel|travel 120,120|run|run n|rest|rest now|explore|explore|reload now|\
    save_scenario|debug points 3|debug reveal";

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).expect("a file of the project")
}

fn files(folder: impl AsRef<Path>) -> impl Iterator<Item = String> {
    testing::entries(folder).map(read)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
}

/// What was said in plain English, and how the runs ended.
struct Listener {
    /// Ids and the words of commands, which an error may quote.
    syntax: BTreeSet<String>,
    plain: BTreeSet<String>,
    outcomes: BTreeSet<String>,
}

impl Listener {
    fn new() -> Self {
        let manual = read("../../../docs/lab.md");
        let mut syntax = String::from_iter(manual.split_inclusive('`').skip(1).step_by(2));
        for file in ["classic", "haunted"].map(|it| format!("../../../assets/content/{it}")) {
            for file in files(&file) {
                syntax.extend(
                    file.split_inclusive('"').skip(1).step_by(2).filter(|it| !it.contains(' ')),
                );
            }
        }
        let syntax = words(&syntax).filter(|it| *it == it.to_lowercase()).map(Into::into).collect();
        Self { syntax, plain: BTreeSet::new(), outcomes: BTreeSet::new() }
    }

    fn hear(&mut self, field: &str, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.hear(field, item)),
            Value::Object(fields) => fields.iter().for_each(|(field, it)| self.hear(field, it)),
            Value::String(said) if PROSE.contains(&field) => {
                let is_syntax =
                    |word: &str| word == word.to_uppercase() || self.syntax.contains(word);
                let is_plain = |word: &str| {
                    word.contains(|it: char| it.is_ascii_alphabetic())
                        && !(field == "error" && is_syntax(word))
                };
                let said = said.replace(GIVEN_NAME, "");
                if said.split('`').step_by(2).flat_map(words).any(is_plain) {
                    self.plain.insert(format!("{field}: {}", said.replace(char::is_numeric, "")));
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, flags: &[&str], commands: &str) {
        let folder = tempfile::tempdir().expect("a folder");
        let input = folder.path().join("commands");
        fs::write(&input, commands).expect("a file");
        let [english, made_up] = ["en", "en-XA"].map(|language| -> Vec<Value> {
            let mut lab = Command::new(env!("CARGO_BIN_EXE_cursedrl-lab"));
            lab.args(["play", "--reveal", "--language", language]).args(flags);
            let output =
                lab.stdin(fs::File::open(&input).expect("a file")).output().expect("the lab");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect()
        });
        assert!(english.len() > 1 && english.len() == made_up.len());
        for (english, made_up) in english.iter().zip(&made_up) {
            assert_eq!(english["checksum"], made_up["checksum"], "{flags:?}: {made_up}");
            self.hear("", made_up);
            self.outcomes.extend(made_up["outcome"].as_str().map(Into::into));
        }
    }

    /// Plays the first of the recorded runs that have at most so many lines.
    fn play_recorded(&mut self, ruleset: &str, longest: usize) {
        let file = fs::File::open(format!("../../rules/tests/game/{ruleset}_runs.txt.gz"));
        let mut runs = String::new();
        flate2::read::GzDecoder::new(file.expect("a file"))
            .read_to_string(&mut runs)
            .expect("gzip");
        let run = runs.split("\n\n").find(|run| run.lines().count() <= longest).expect("a run");
        let mut lines = run.lines().filter(|line| !line.starts_with('='));
        let setup: Value = serde_json::from_str(lines.next().expect("a setup")).expect("JSON");
        let birth = setup["birth"].as_object().into_iter().flatten();
        let birth = String::from_iter(birth.map(|(name, times)| format!("{name}={times},")));
        let mut flags = format!("--ruleset {ruleset} --seed {} --birth {birth},", setup["seed"]);
        for flag in ["clan", "item"] {
            flags.extend(setup[flag].as_str().map(|value| format!(" --{flag} {value}")));
        }
        let commands = Vec::from_iter(lines.chain(["wait", "explore"])).join("\n");
        self.play(&Vec::from_iter(flags.split(' ')), &commands);
    }

    /// Plays the steps of each scenario in the folders of this name, and then the awkward commands.
    fn play_scenarios(&mut self, ruleset: &str, folder: &str, wanted: fn(usize) -> bool) {
        let scratch = tempfile::tempdir().expect("a folder");
        let path = scratch.path().join("scenario.ron");
        for file in testing::scenario_folders(folder).into_iter().flat_map(files) {
            for (_, scenario) in
                file.split("\n    (\n").skip(1).enumerate().filter(|it| wanted(it.0))
            {
                let fields = scenario.split("\n    )").next().unwrap_or_default();
                fs::write(&path, format!("({fields}\n)")).expect("a file");
                let steps = fields.split_once("steps:").unwrap_or_default().1;
                let commands = String::from_iter(steps.split('"').skip(1).step_by(2).map(commands));
                let flags = ["--ruleset", ruleset, "--scenario", path.to_str().expect("UTF-8")];
                self.play(&flags, &(commands + &AWKWARD.replace('|', "\n")));
            }
        }
    }

    #[track_caller]
    fn finish(self, outcome: &str) {
        assert!(self.plain.is_empty(), "{}", Vec::from_iter(self.plain).join("\n"));
        assert!(self.outcomes.contains(outcome), "{:?}", self.outcomes);
    }
}

/// The lines that a scenario's step plays.
fn commands(step: &str) -> String {
    let command = step.split("=>").next().unwrap_or_default();
    let (command, times) = command.split_once('*').unwrap_or((command, "1"));
    format!("{command}\n").repeat(times.trim().parse().unwrap_or(1))
}

#[test]
fn whole_runs() {
    let mut listener = Listener::new();
    listener.play_recorded("classic", usize::MAX);
    listener.play_recorded("haunted", usize::MAX);
    listener.play_recorded("haunted", 1_100);
    assert!(listener.outcomes.contains("dead"));
    listener.finish("won");
}

#[test]
fn classic_scenarios() {
    let mut listener = Listener::new();
    listener.play_scenarios("classic", "scenarios", |_| true);
    listener.finish("dead");
}

#[test]
fn haunted_scenarios_in_even_places() {
    let mut listener = Listener::new();
    listener.play_scenarios("haunted", "haunted", |place| place % 2 == 0);
    listener.finish("dead");
}

/// Two halves, so that they run side by side.
#[test]
fn haunted_scenarios_in_odd_places() {
    let mut listener = Listener::new();
    listener.play_scenarios("haunted", "haunted", |place| place % 2 == 1);
    listener.finish("dead");
}
