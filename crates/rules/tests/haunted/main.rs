//! The `haunted` ruleset. Most of its rules are scenarios in the lab's tests.

mod broodmother;
mod curses;
mod floors;
mod groups;
mod mahito;
mod nests;
mod places;
mod scenes;
mod shrine;
mod territories;

use std::sync::LazyLock;

use cursedrl_rules::{Game, Rules, Ruleset, Seed, Setup};

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).unwrap_or_else(|why| panic!("{why}")));

/// A floor as it is first entered.
fn first_entered(seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(&HAUNTED, &setup).expect("a legal setup")
}
