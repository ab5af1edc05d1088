//! The `haunted` ruleset. Most of its rules are scenarios in the lab's tests.

mod broodmother;
mod curses;
mod floors;
mod groups;
mod mahito;
mod nests;
mod places;
mod pursuit;
mod scenes;
mod shrine;
mod territories;

use std::sync::LazyLock;

use cursedrl_rules::{
    Command, Game, Observation, Rules, Ruleset, Scenario, Seed, Setup, Source, UnitView,
};

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).unwrap_or_else(|why| panic!("{why}")));

/// Whose floors are all checked. For more: `FLOOR_SEEDS=1000 cargo test --workspace --test haunted`.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("FLOOR_SEEDS").map_or(16, |count| count.parse().expect("a number of seeds"))
}

/// A floor as it is first entered.
fn first_entered(seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(&HAUNTED, &setup).expect("a legal setup")
}

fn play(game: &mut Game, command: &str) -> String {
    let report = game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"));
    report.messages.iter().map(|message| format!("{message}\n")).collect()
}

fn staged(text: &str) -> Game {
    let all = Scenario::read(&HAUNTED, &Source::new("case.ron", text.as_bytes().to_vec()));
    all.expect("sound")[0].start(Some(Seed(1)), "").expect("it starts")
}

pub(crate) fn of_kind(seen: &Observation, kind: &str) -> Vec<UnitView> {
    seen.units.iter().filter(|unit| unit.kind == kind).cloned().collect()
}
