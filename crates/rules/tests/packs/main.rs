//! How packs change the content, and what they are told when they are wrong.

mod errors;
mod layering;
mod merging;
mod messages;
mod retired;

use cursedrl_rules::{Game, Problem, Problems, Rules, Ruleset, Scenario, Source};

/// Each text is a pack of one file, named `1.ron`, `2.ron` and so on.
fn load(packs: &[&str]) -> Result<Rules, Problems> {
    let pack = |(number, text): (u32, &&str)| vec![source(&format!("{number}.ron"), text)];
    Ruleset::classic().load((1..).zip(packs).map(pack).collect())
}

fn source(name: &str, text: &str) -> Source {
    Source::new(name, text.as_bytes().to_vec())
}

fn faults(packs: &[&str]) -> Vec<Problem> {
    load(packs).err().map_or(Vec::new(), |problems| problems.0)
}

fn marked(problem: &Problem) -> &str {
    &problem.excerpt[problem.marked.clone()]
}

fn duel(rules: &Rules, kind: &str) -> Game {
    let text = format!("(map: [\"@a\"], player: (max_hp: 100), units: {{'a': (kind: {kind:?})}})");
    let scenarios = Scenario::read(rules, &source("duel.ron", &text)).expect("a known kind");
    scenarios[0].start(None, "").expect("a sound scenario")
}
