//! The expert in the haunted tower.

use cursedrl_bot::{Ending, Skill};
use rules::{Ruleset, Source};

use crate::support::fight;

#[test]
fn it_steps_out_of_an_announced_attack_that_would_kill() {
    let pack = r#"(
        abilities: {"doom": (look: (name: "Doom"), aim: Enemy(), effects: [Damage(fixed: 900)])},
        creatures: {"ronin": (parts: (behaviour: [
            Announce(with: "doom", cooldown: (status: "recovering", amount: 4)),
        ]))},
    )"#;
    let rules = Ruleset::haunted().load(vec![vec![Source::new("pack", pack.as_bytes())]]).unwrap();
    let play = |skill| {
        let (rows, player) = (".....,@..a.,.....", r#"clan: "nanami", attack: 6"#);
        fight(&rules, skill, rows, player, r#"'a': (kind: "ronin", hp: 60)"#).ending
    };
    assert!(matches!(play(Skill::Expert), Ending::Cleared));
    assert!(matches!(play(Skill::Naive), Ending::Died));
}

#[test]
fn it_does_not_pace_beside_a_find_from_which_it_is_watched() {
    let rules = Ruleset::haunted().load(Vec::new()).unwrap();
    let setup =
        cursedrl_bot::character(Skill::Expert, &rules.catalog(), "jogo", rules::Seed(990172));
    let mut game = rules::Game::new(&rules, &setup).unwrap();
    let run = cursedrl_bot::play(&mut game, Skill::Expert, Some(5), |_, _, _| {});
    assert!(matches!(run.ending, Ending::Arrived), "{:?}", run.ending);
}
