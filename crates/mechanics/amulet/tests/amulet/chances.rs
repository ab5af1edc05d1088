//! Many blows, saves and searches, beside the chances that the rules state.

use std::collections::BTreeSet;

use rules::{Command, Event, Game, Side};
use testing::{ROGUE, play, stage};

use crate::assert_near;

/// A new character with health to spare, next to one monster with the same.
fn duel(seed: u64, kind: &str, statuses: &str) -> Game {
    let unit = format!(r#"(kind: "{kind}", hp: 90000, statuses: {{{statuses}}})"#);
    stage(&ROGUE, seed, &format!(r#"(map: ["@a"], player: (hp: 90000), units: {{'a': {unit}}})"#))
}

fn healths(game: &Game) -> (i32, i32) {
    let seen = game.reveal();
    (seen.player.unit.hp, seen.units[0].hp)
}

#[test]
fn a_new_player_and_a_hobgoblin_each_hit_35_in_100_as_the_forecast_says() {
    let mut game = duel(1, "hobgoblin", "");
    let odds = game.forecast(game.observe().units[0].id, None).unwrap().odds.unwrap();
    let stated = |blow: rules::RolledBlow| (blow.chance, blow.least(), blow.most());
    assert_eq!([odds.dealt[0], odds.answer[0]].map(stated), [(35, 4, 10), (35, 1, 8)]);
    let (mut dealt, mut taken) = (Vec::new(), Vec::new());
    for _ in 0..1200 {
        let before = healths(&game);
        play(&mut game, "move e");
        let after = healths(&game);
        taken.extend(Some(before.0 - after.0).filter(|&it| it > 0));
        dealt.extend(Some(before.1 - after.1).filter(|&it| it > 0));
    }
    assert_near("dealt", dealt.len(), 1200, 0.35);
    assert_near("taken", taken.len(), 1200, 0.35);
    assert_eq!(BTreeSet::from_iter(dealt), BTreeSet::from_iter(4..=10));
    assert_eq!(BTreeSet::from_iter(taken), BTreeSet::from_iter(1..=8));
}

/// In how many of some seeds a test of a new game holds.
fn count(seeds: u64, text: &str, holds: impl Fn(&mut Game) -> bool) -> usize {
    (0..seeds).filter(|&seed| holds(&mut stage(&ROGUE, seed, text))).count()
}

fn has(events: &[Event], kind: &str) -> bool {
    events.iter().any(|it| it.kind == kind)
}

#[test]
fn a_sleeper_is_hit_a_fifth_more_often() {
    let text =
        r#"(map: ["@a"], units: {'a': (kind: "hobgoblin", hp: 99, statuses: {"asleep": 1})})"#;
    let hits = count(400, text, |game| {
        play(game, "move e");
        healths(game).1 < 99
    });
    assert_near("hits", hits, 400, 0.55);
}

#[test]
fn the_forecast_of_a_duel_is_how_often_it_is_won() {
    let text =
        r#"(map: ["@a"], player: (hp: 7, max_hp: 12), units: {'a': (kind: "hobgoblin", hp: 15)})"#;
    let game = stage(&ROGUE, 0, text);
    let stated =
        game.forecast(game.observe().units[0].id, None).unwrap().odds.unwrap().wins.unwrap();
    let wins = count(500, text, |game| {
        while game.observe().units.iter().any(|it| it.side == Side::Enemy) {
            if game.play(&Command::new("move e")).is_err() {
                return false;
            }
        }
        game.observe().player.unit.hp > 0
    });
    assert!((20..50).contains(&stated), "{stated}");
    assert_near("wins", wins, 500, f64::from(stated) / 100.0);
}

#[test]
fn a_mean_sleeper_wakes_two_times_in_three_and_another_never() {
    let wakes = |kind: &str| {
        let text = format!(
            r#"(map: ["@....a"], units: {{'a': (kind: "{kind}", statuses: {{"asleep": 1}})}})"#
        );
        count(300, &text, |game| {
            play(game, "wait");
            game.observe().units[0].statuses.is_empty()
        })
    };
    assert_near("snake", wakes("snake"), 300, 2.0 / 3.0);
    assert_eq!(wakes("centaur"), 0);
}

#[test]
fn a_search_finds_a_door_one_time_in_five_and_a_trap_one_in_two() {
    for (row, secret, chance) in [("@#.", "doorway", 0.2), ("@..", "bear_trap", 0.5)] {
        let text = format!(r#"(map: ["{row}"], secrets: [(is: "{secret}", at: (1, 0))])"#);
        let found = count(400, &text, |game| {
            play(game, "search");
            game.observe().map.tiles_where(|it| it.id == secret).count() == 1
        });
        assert_near(secret, found, 400, chance);
    }
}

#[test]
fn a_bolt_is_escaped_by_a_saving_throw_against_magic() {
    let text = r#"(map: ["@..a....."], player: (items: ["stick_of_cold"], identified: ["stick_of_cold"]),
        units: {'a': (kind: "troll", hp: 99, inert: true)})"#;
    let escapes =
        count(400, text, |game| has(&play(game, "zap stick_of_cold e").events, "bolt_passed"));
    // A die of twenty must reach 17, less half of the troll's six levels.
    assert_near("escapes", escapes, 400, 0.35);
}

#[test]
fn a_vampires_hit_drains_three_times_in_ten() {
    let (mut game, mut hits, mut drains) = (duel(2, "vampire", ""), 0, 0);
    for _ in 0..900 {
        let before = healths(&game).0;
        let report = play(&mut game, "move e");
        hits += usize::from(healths(&game).0 < before);
        drains += usize::from(has(&report.events, "health_drained"));
    }
    assert_near("hits", hits, 900, 0.7);
    assert_near("drains", drains, hits, 0.3);
}

#[test]
fn one_who_has_no_food_faints_one_turn_in_five() {
    let text = r#"(map: ["@."], player: (food: 1))"#;
    let faints = |game: &mut Game| has(&play(game, "wait").events, "fainted");
    assert_near("faints", count(400, text, faints), 400, 0.2);
}

#[test]
fn the_first_wanderer_comes_some_turns_after_the_seventieth() {
    let arrival = |seed| {
        let mut game = stage(&ROGUE, seed, r#"(map: ["@.#..", "..#.."])"#);
        (1..400).find(|_| {
            play(&mut game, "wait");
            !game.reveal().units.is_empty()
        })
    };
    let turns = Vec::from_iter((0..60).map(|seed| arrival(seed).expect("a wanderer")));
    let mean = turns.iter().sum::<i32>() / 60;
    assert!(turns.iter().all(|&turn| turn > 67) && (84..106).contains(&mean), "{turns:?}");
}
