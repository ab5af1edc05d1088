//! Unknown things, the pack and coins. Each item's own rule is a scenario in the lab's tests.

mod everything;
mod learning;
mod secrecy;
mod stock;

use std::sync::LazyLock;

use cursedrl_rules::{Command, Game, ItemView, Rules, Ruleset, Scenario, Seed, Setup, Source};
use identification::Discoveries;

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).unwrap_or_else(|why| panic!("{why}")));

fn staged(text: &str, seed: u64) -> Game {
    let all = Scenario::read(&HAUNTED, &Source::new("case.ron", text.as_bytes().to_vec()));
    let started = all.and_then(|all| all[0].start(Some(Seed(seed)), ""));
    started.unwrap_or_else(|why| panic!("{why}\n{text}"))
}

fn new_game(seed: u64, floor: u32, clan: &str) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor, setup.clan) = (Seed(seed), floor, clan.into());
    Game::new(&HAUNTED, &setup).expect("a legal setup")
}

fn play(game: &mut Game, command: &str) -> String {
    let report = game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"));
    report.messages.iter().map(|message| format!("{message}\n")).collect()
}

/// Every disguised kind, as it really is.
fn disguised() -> Vec<ItemView> {
    new_game(1, 1, "gojo")
        .view::<Discoveries>()
        .unwrap_or_default()
        .0
        .into_iter()
        .map(|it| it.item)
        .collect()
}

/// The first stack that the player carries.
fn first(game: &Game) -> ItemView {
    game.observe().player.items[0].clone()
}
