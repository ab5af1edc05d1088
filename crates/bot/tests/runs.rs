//! The bot on seeded runs.

use cursedrl_bot::{Ending, character, play};
use rules::{Game, Rules, Seed};

#[test]
fn no_clan_stalls_or_is_refused_on_the_way_past_the_first_boss() {
    let rules = Rules::classic().unwrap();
    for clan in ["gojo", "zenin", "nanami", "jogo"] {
        for seed in 1..=3 {
            let mut game = Game::new(&rules, &character(clan, Seed(seed))).unwrap();
            let run = play(&mut game, Some(4));
            let (ending, floor) = (run.ending, run.last.floor);
            assert!(
                matches!(ending, Ending::Arrived | Ending::Died),
                "{clan}, seed {seed}, floor {floor}: {ending:?}"
            );
            assert!(!run.last.unranked, "{clan}, seed {seed}: a debug command was used");
        }
    }
}
