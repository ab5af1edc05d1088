//! The bots in the dungeon.

use cursedrl_bot::{Ending, Skill, play};
use rules::{Game, Ruleset, Seed, Setup};

/// The depths of some runs, the least first. A run is cut short at level 8.
fn depths(skill: Skill) -> Vec<u32> {
    let rules = Ruleset::rogue().load(Vec::new()).expect("sound content");
    let depth = |seed| {
        let mut setup = Setup::default();
        setup.seed = Seed(seed);
        let mut game = Game::new(&rules, &setup).expect("a legal setup");
        let run = play(&mut game, skill, Some(8), |_, _, _| {});
        assert!(matches!(run.ending, Ending::Arrived | Ending::Died), "{seed}: {:?}", run.ending);
        run.last.floor
    };
    let mut all = Vec::from_iter((9001..=9015).map(depth));
    all.sort_unstable();
    all
}

#[test]
fn the_expert_reaches_level_8_at_the_median_and_the_naive_bot_does_not() {
    assert_eq!(depths(Skill::Expert)[7], 8);
    assert!(depths(Skill::Naive)[7] < 8);
}
