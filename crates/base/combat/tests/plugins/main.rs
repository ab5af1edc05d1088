//! What a plugin can add to combat, tried in whole games.

mod accuracy;
mod stats;

use engine::prelude::{App, TextFile};
use rules::{Game, Ruleset, Scenario, Source};

static TEXT: TextFile = TextFile::new("test", "strength = +{ $change } Strength");

fn start(plugin: fn(&mut App), pack: &str, scenario: &str) -> Game {
    let pack = vec![Source::new("pack.ron", pack.as_bytes().to_vec())];
    let rules = Ruleset::classic().with("test", plugin).load(vec![pack]).expect("a sound pack");
    let all = Scenario::read(&rules, &Source::new("case.ron", scenario.as_bytes().to_vec()));
    all.expect("a sound scenario")[0].start(None, "").expect("a sound scenario")
}
