//! The bot on seeded runs.

use cursedrl_bot::{Ending, Skill, character, play};
use rules::{Game, Rules, Seed};

#[test]
fn no_clan_stalls_or_is_refused_on_the_way_past_the_first_boss() {
    let rules = Rules::classic().unwrap();
    for clan in ["gojo", "zenin", "nanami", "jogo"] {
        for seed in 1..=3 {
            let mut game =
                Game::new(&rules, &character(Skill::Expert, &rules.catalog(), clan, Seed(seed)))
                    .unwrap();
            let run = play(&mut game, Skill::Expert, Some(4), |_, _, _| {});
            let (ending, floor) = (run.ending, run.last.floor);
            assert!(
                matches!(ending, Ending::Arrived | Ending::Died),
                "{clan}, seed {seed}, floor {floor}: {ending:?}"
            );
            assert!(!run.last.unranked, "{clan}, seed {seed}: a debug command was used");
        }
    }
}
