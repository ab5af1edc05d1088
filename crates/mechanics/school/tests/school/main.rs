//! The School and all its systems, through profiles and whole games. What each entry does in a fight is
//! in the `tests/haunted` of its own crate.

mod descent;
mod difficulty;
mod fairness;
mod forge;
mod levels;
mod reach;
mod rewards;
mod story;
mod tree;

use std::collections::BTreeMap;

use rules::career::{Calendar, Career, Counts, School};
use rules::{Game, Seed, Setup, TwistsInForce};
use testing::HAUNTED;

type Earned<'a> = &'a [(&'a str, u64)];

fn counts(earned: Earned) -> Counts {
    let mut counts = Counts::default();
    earned.iter().for_each(|&(name, number)| counts.set(name, number));
    counts
}

fn newcomer() -> School {
    HAUNTED.school(Career::default(), Calendar::default()).expect("a School")
}

/// A profile at the highest level, whose runs also brought back this.
fn veteran(earned: Earned) -> School {
    let mut school = newcomer();
    school
        .career
        .add_run(&counts(&[&[("runs", 30), ("experience/floors", 1_000_000)], earned].concat()));
    school
}

fn act(school: &mut School, command: &str) {
    let action = school.action(command).unwrap_or_else(|why| panic!("{command}: {why}"));
    school.career.choose(&action.changes);
}

fn refusal(school: &School, command: &str) -> String {
    school.action(command).expect_err(command).to_string()
}

fn setup(seed: u64) -> Setup {
    let mut setup = Setup::default();
    setup.seed = Seed(seed);
    setup
}

fn begin(school: &School, setup: Setup) -> Game {
    Game::new(&HAUNTED, &school.outfit(setup).expect("an open run")).expect("a legal setup")
}

/// The rank of each twist in force, by its key.
fn twists(game: &Game) -> BTreeMap<String, u32> {
    let seen = game.observe();
    let all = seen.list::<TwistsInForce>().iter();
    all.map(|it| (format!("{}/{}", it.section, it.id), it.rank)).collect()
}

/// Those that the profile's next run has.
fn carried(school: &School) -> BTreeMap<String, u32> {
    twists(&begin(school, setup(1)))
}

/// A new game at the draft of its first promotion.
fn promoted(mut game: Game) -> Game {
    for command in ["choose 1", "debug points 40", "finish_advancement"] {
        testing::play(&mut game, command);
    }
    game
}
