//! Whole floors.

use cursedrl_bot::{Ending, Run, Skill, character, play};
use rules::{Game, ProgressView, Rules, Seed};

use crate::support::{ROOM, classic, fight};

fn run(rules: &Rules, skill: Skill, clan: &str, seed: u64, until: u32) -> Run {
    let setup = character(skill, &rules.catalog(), clan, Seed(seed));
    let mut game = Game::new(rules, &setup).expect("the bot's character is legal");
    play(&mut game, skill, Some(until), |_, _, _| {})
}

#[test]
fn neither_bot_stalls_or_is_refused_on_the_way_past_the_first_boss() {
    let rules = classic();
    for (seed, clan) in (1..).zip(&rules.catalog().clans) {
        for skill in [Skill::Naive, Skill::Expert] {
            let Run { ending, last, .. } = run(&rules, skill, &clan.id, seed, 4);
            let ended = matches!(ending, Ending::Arrived | Ending::Died);
            assert!(ended, "{skill} {}, floor {}: {ending:?}", clan.id, last.floor);
            assert!(!last.unranked, "a debug command was used");
        }
    }
}

#[test]
fn the_same_observations_give_the_same_commands() {
    let rules = classic();
    let commands = || run(&rules, Skill::Expert, "jogo", 7, 3).commands;
    assert_eq!(commands(), commands());
}

#[test]
fn the_naive_bot_only_walks_and_strikes() {
    let run = run(&classic(), Skill::Naive, "gojo", 1, 15);
    let plain = |text: String| text.starts_with("move") || text == "wait" || text == "stairs";
    assert!(run.commands.iter().map(ToString::to_string).all(plain));
    assert_eq!(ProgressView::of(&run.last.player).spent, 0);
}

#[test]
fn the_naive_bot_walks_past_what_it_cannot_hurt_or_fights_it_to_the_death() {
    let (rules, jogo) = (classic(), r#"clan: "jogo""#);
    let (idle, rows) = (r#"'a': (kind: "insect_bite", inert: true)"#, "@a.>, ....");
    assert!(matches!(fight(&rules, Skill::Naive, rows, jogo, idle).ending, Ending::Arrived));
    let run = fight(&rules, Skill::Naive, ROOM, jogo, r#"'a': (kind: "insect_bite")"#);
    assert!(matches!(run.ending, Ending::Died));
}

#[test]
fn a_fight_with_no_stairs_ends_when_even_the_unseen_enemies_are_dead() {
    let rows = "@......., #######., a.......";
    for skill in [Skill::Naive, Skill::Expert] {
        let run = fight(&classic(), skill, rows, "", r#"'a': (kind: "ronin", inert: true)"#);
        assert!(matches!(run.ending, Ending::Cleared), "{skill}: {:?}", run.ending);
        assert_eq!(ProgressView::of(&run.last.player).total_earned, 2);
    }
}

#[test]
fn every_clan_ends_a_fight_with_every_boss() {
    let rules = classic();
    let gifts = r#"["healing", "simple_domain", "domain_expansion", "hollow_wicker_basket"]"#;
    for clan in ["gojo", "zenin", "nanami", "jogo"] {
        let player = format!(r#"clan: "{clan}", max_hp: 150, attack: 15, knows: {gifts}"#);
        for boss in ["gojo", "zenin", "nanami", "jogo"] {
            let units = format!(r#"'a': (kind: "boss_{boss}", power: 2, knows: {gifts})"#);
            let ending = fight(&rules, Skill::Expert, ROOM, &player, &units).ending;
            assert!(matches!(ending, Ending::Cleared | Ending::Died), "{clan}, {boss}: {ending:?}");
        }
    }
}

#[test]
fn a_sleeper_at_the_edge_of_sight_does_not_turn_the_expert_back_for_ever() {
    let rules = classic();
    for (seed, clan) in [(39, "nanami"), (317, "gojo")] {
        let Run { ending, last, .. } = run(&rules, Skill::Expert, clan, seed, 15);
        assert!(matches!(ending, Ending::Arrived), "seed {seed}, floor {}: {ending:?}", last.floor);
    }
}
