//! Loading rules, starting games and playing commands.

use std::sync::LazyLock;

use rules::{Command, Game, Report, Rules, Ruleset, Scenario, Seed, Setup, Source};

/// The `haunted` ruleset with its built-in content.
pub static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).unwrap_or_else(|why| panic!("{why}")));

/// The `rogue` ruleset with its built-in content.
pub static ROGUE: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::rogue().load(Vec::new()).unwrap_or_else(|why| panic!("{why}")));

/// `haunted` with no land, so that every floor is the tower's own or a territory.
pub static LANDLESS: LazyLock<Rules> =
    LazyLock::new(|| with_pack("(route: (offered: 0))").unwrap_or_else(|why| panic!("{why}")));

/// The `haunted` ruleset with a pack of one file, or what `check` says of that file.
pub fn with_pack(text: &str) -> Result<Rules, String> {
    let pack = vec![Source::new("pack.ron", text.as_bytes().to_vec())];
    Ruleset::haunted().load(vec![pack]).map_err(|problems| problems.to_string())
}

/// The seeds whose floors are all checked. `FLOOR_SEEDS=1000` asks for more.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("FLOOR_SEEDS").map_or(16, |count| count.parse().expect("a number of seeds"))
}

/// A new game as the default clan, on a floor as it is first entered.
pub fn start(rules: &Rules, seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(rules, &setup).expect("a legal setup")
}

/// A floor of `haunted` as it is first entered.
pub fn first_entered(seed: u64, floor: u32) -> Game {
    start(&HAUNTED, seed, floor)
}

/// A new game of `haunted` as a clan.
pub fn new_game(seed: u64, floor: u32, clan: &str) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor, setup.clan) = (Seed(seed), floor, clan.into());
    Game::new(&HAUNTED, &setup).expect("a legal setup")
}

fn begin(rules: &Rules, seed: Option<Seed>, text: &str) -> Result<Game, String> {
    let all = Scenario::read(rules, &Source::new("case.ron", text.as_bytes().to_vec()));
    all.and_then(|all| all[0].start(seed, "")).map_err(|why| why.to_string())
}

/// A scenario with its own seed, or what is wrong with it.
pub fn try_scenario(rules: &Rules, text: &str) -> Result<Game, String> {
    begin(rules, None, text)
}

/// A scenario with its own seed.
pub fn scenario(rules: &Rules, text: &str) -> Game {
    try_scenario(rules, text).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

/// A scenario with this seed.
pub fn stage(rules: &Rules, seed: u64, text: &str) -> Game {
    begin(rules, Some(Seed(seed)), text).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

/// Plays a command that must be accepted.
pub fn play(game: &mut Game, command: &str) -> Report {
    game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"))
}

/// Plays a command that must be accepted, and gives its messages, a line each.
pub fn told(game: &mut Game, command: &str) -> String {
    play(game, command).messages.iter().map(|message| format!("{message}\n")).collect()
}
