use cursedrl_combat::Accuracy;
use engine::prelude::*;
use rules::{Command, Game};

use crate::start;

fn chance<const PERCENT: i32>(app: &mut App) {
    app.add_answer(Accuracy::SKILL, |_, it: &mut Accuracy| it.chance = Fraction::percent(PERCENT));
}

fn duel(plugin: fn(&mut App), player: &str, enemy: &str) -> Game {
    start(
        plugin,
        "()",
        &format!(r#"(map: ["@a"], player: ({player}), units: {{ 'a': ({enemy}) }})"#),
    )
}

fn play(game: &mut Game, command: &str) -> Vec<&'static str> {
    let report = game.play(&Command::new(command)).expect("a legal command");
    report.events.iter().map(|event| event.kind).collect()
}

const DUMMY: &str = r#"kind: "samurai", inert: true"#;

#[test]
fn a_miss_is_reported_and_uses_no_mark() {
    let mut game = duel(chance::<0>, r#"clan: "nanami""#, DUMMY);
    play(&mut game, "use ratio");
    let before = game.observe().units[0].clone();
    let report = game.play(&Command::new("move e")).unwrap();
    assert_eq!(Vec::from_iter(report.events.iter().map(|event| event.kind)), ["missed"]);
    assert!(report.messages[0].to_string().ends_with("Nanami misses Samurai."));
    let after = game.observe().units[0].clone();
    assert_eq!((after.hp, after.statuses.len()), (before.hp, 1));
}

#[test]
fn a_miss_costs_its_target_no_energy_and_gives_no_status() {
    for kind in ["insect_stinger", "spider_ghoul"] {
        let mut game = duel(chance::<0>, "", &format!(r#"kind: "{kind}""#));
        play(&mut game, "reinforce 0 1");
        assert!(play(&mut game, "wait").contains(&"missed"), "{kind}");
        let player = game.observe().player.unit.clone();
        assert_eq!((player.hp, player.ce, player.statuses.len()), (30, 100, 0), "{kind}");
    }
}

#[test]
fn a_miss_does_not_spend_a_counter() {
    let mut game = duel(chance::<0>, r#"knows: ["simple_domain"]"#, r#"kind: "ronin""#);
    let events = play(&mut game, "use simple_domain");
    assert!(events.contains(&"missed") && !events.contains(&"ended_ability"), "{events:?}");
}

#[test]
fn a_technique_can_miss_and_a_sure_hit_cannot() {
    let mut game = duel(chance::<0>, r#"clan: "gojo", knows: ["domain_expansion"]"#, DUMMY);
    let enemy = game.observe().units[0].pos;
    assert_eq!(
        play(&mut game, &format!("use limitless {},{}", enemy.x, enemy.y)),
        ["cast", "missed"]
    );
    (0..30).for_each(|_| _ = play(&mut game, "wait"));
    assert!(play(&mut game, "use domain_expansion").contains(&"hit"));
}

#[test]
fn a_strike_is_rolled_once_and_is_never_critical_when_it_misses() {
    let pack = r#"(creatures: { "samurai": (parts: (stats: (health: 90000))) })"#;
    let scenario = format!(r#"(map: ["@a"], player: (hp: 1), units: {{ 'a': ({DUMMY}) }})"#);
    let mut game = start(chance::<50>, pack, &scenario);
    let turns: Vec<_> = (0..400).map(|_| play(&mut game, "move e")).collect();
    let count =
        |kinds: &[&str]| turns.iter().filter(|it| kinds.iter().all(|k| it.contains(k))).count();
    assert!((160..240).contains(&count(&["missed"])), "{}", count(&["missed"]));
    assert!(count(&["black_flash"]) > 0);
    assert_eq!((count(&["missed", "black_flash"]), count(&["missed", "hit"])), (0, 0));
}

#[test]
fn a_certain_hit_draws_no_random_number() {
    let after_a_strike = |plugin| {
        let mut game = duel(plugin, "", DUMMY);
        play(&mut game, "move e");
        game.snapshot().as_json().contains("accuracy")
    };
    assert_eq!([chance::<100>, chance::<99>].map(after_a_strike), [false, true]);
}

#[test]
fn a_forecast_counts_every_hit_that_can_land() {
    let left =
        |plugin| duel(plugin, "", r#"kind: "ronin""#).health_after(&Command::wait()).unwrap();
    assert_eq!([chance::<100>, chance::<1>, chance::<0>].map(left), [25, 25, 30]);
}
