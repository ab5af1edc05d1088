use std::path::PathBuf;

use bot::Skill;
use launch::RulesFlags;
use rules::{Game, Seed};

use crate::{ROOT, lab};

fn pack() -> String {
    format!("{ROOT}/examples/red_thread")
}

#[test]
fn its_scenarios_pass_with_no_ruleset_named() {
    let (code, said) = lab(&["test", &format!("{}/scenarios", pack()), "--content", &pack()]);
    assert!(code == 0, "{said}");
}

/// The pack as it was when its format was fixed. It is never changed.
#[test]
fn the_frozen_pack_of_format_2_passes_its_scenarios() {
    let (code, said) =
        lab(&["test", "tests/fixtures/pack_v2/scenarios", "--content", "tests/fixtures/pack_v2"]);
    assert!(code == 0, "{said}");
}

#[test]
fn both_sample_packs_pass_the_check_together_without_a_warning() {
    let (code, said) =
        lab(&["check", &pack(), "--content", &format!("{ROOT}/examples/fifth_clan")]);
    assert!(code == 0 && !said.contains("warning:"), "{said}");
}

#[test]
fn the_expert_uses_the_cone_and_spends_its_charges() {
    let rules = RulesFlags::new("haunted", &[PathBuf::from(pack())]).rules().unwrap();
    let mut used = String::new();
    let both = |used: &str| used.contains("use red_fan") && used.contains("use needle");
    for seed in 1..=12 {
        if both(&used) {
            break;
        }
        let setup = bot::character(Skill::Expert, &rules.catalog(), "akane", Seed(seed));
        let (mut game, mut bot) =
            (Game::new(&rules, &setup).unwrap(), bot::Bot::new(Skill::Expert));
        for _ in 0..1500 {
            let seen = game.observe();
            if seen.cause.is_none() {
                let command = bot.decide(&seen, game.foresight());
                game.play(&command).expect("the bot is not refused");
                used += &command.to_string();
            }
        }
    }
    assert!(both(&used));
}
