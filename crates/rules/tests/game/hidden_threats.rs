//! Forecasts of what is in sight, when whoever is behind it is not.

use cursedrl_rules::{BossPower, Command, Game, Stance};
use domains::Domains;

use crate::support::{CLASSIC, HAUNTED, scenario};

/// A boss behind a wall, whose domain has opened over the player.
fn in_the_domain_of(boss: &str) -> Game {
    let text = format!(
        r#"(map: ["...#...", ".@.#.a.", "...#..."], player: (max_hp: 900),
            units: {{'a': (kind: "{boss}", power: 5, knows: ["domain_expansion"])}})"#
    );
    let mut game = scenario(&CLASSIC, text).expect("a sound scenario");
    while game.observe().list::<Domains>().is_empty() {
        game.play(&Command::wait()).expect("the player lives");
    }
    game
}

#[test]
fn the_domain_of_an_unseen_boss_is_foretold_from_its_announcement_on() {
    for boss in ["boss_gojo", "boss_jogo", "boss_nanami", "boss_zenin"] {
        let mut game = in_the_domain_of(boss);
        for turn in 0..3 {
            let foretold = game.health_after(&Command::wait());
            game.play(&Command::wait()).unwrap();
            assert_eq!(foretold, Ok(game.observe().player.unit.hp), "{boss}, turn {turn}");
        }
        assert!(game.observe().player.unit.hp < 900, "{boss}");
    }
}

#[test]
fn the_wolf_of_an_unseen_master_hunts_and_bites_as_hard_as_it_does() {
    let mut game = in_the_domain_of("boss_zenin");
    (0..2).for_each(|_| _ = game.play(&Command::wait()).unwrap());
    let before = game.observe();
    let wolf = before.enemies().find(|it| it.kind == "domain_gyokuken").unwrap();
    let forecast = game.forecast(wolf.id, None).unwrap();
    assert_eq!((wolf.stance(), forecast.incomplete), (Stance::Hunting, true));
    assert_eq!((forecast.worst.effort.damage(), forecast.rounds[0].suffered), (15, 15));
    let master = game.reveal().enemies().find(|it| it.get::<BossPower>().is_some()).unwrap().id;
    assert!(game.forecast(master, None).is_err());
}

#[test]
fn a_stance_says_what_an_enemy_is_doing() {
    for (unit, stance) in [
        (r#""coin_cat", statuses: {"fleeing": 1}"#, Stance::Fleeing),
        (r#""grave_ox""#, Stance::Placid),
        (r#""ronin", statuses: {"frozen": 2}"#, Stance::Helpless),
        (r#""ronin""#, Stance::Hunting),
    ] {
        let text = format!(r#"(map: ["@.a"], units: {{'a': (kind: {unit})}})"#);
        assert_eq!(scenario(&HAUNTED, text).unwrap().observe().units[0].stance(), stance);
    }
}

#[test]
fn a_sleeper_is_not_called_harmless() {
    let text = r#"(map: ["@....a"], units: {'a': (kind: "samurai", statuses: {"asleep": 3})})"#;
    let game = scenario(&HAUNTED, text).unwrap();
    let cast = Command::new("use limitless 5,0");
    assert!(
        game.forecast(game.observe().units[0].id, Some(&cast)).unwrap().worst.effort.damage() > 0
    );
}

/// The forecast of a strike on one enemy by a player who blocks 2.
fn strike_on(kind: &str, hp: i32) -> cursedrl_rules::Forecast {
    let text = format!(
        r#"(floor: 5, map: ["......", ".@a...", "......"], units: {{'a': (kind: "{kind}")}},
            player: (items: ["steel_katana"], hp: {hp}, max_hp: {hp}, attack: 12, reinforcement: (5, 2)))"#
    );
    let game = scenario(&HAUNTED, text).expect("a sound scenario");
    let enemy = game.observe().enemies().next().expect("it is in sight").id;
    game.forecast(enemy, None).expect("it is in reach")
}

#[test]
fn a_worst_turn_meets_the_present_defences_and_counts_the_fire_that_it_lights() {
    let mirror = strike_on("mirror_face", 90);
    assert_eq!((mirror.worst.effort.damage(), mirror.answer.damage()), (13, 13));
    assert_eq!(strike_on("rust_tongue", 90).worst.inflicts, ["Corroded"]);
    let monk = strike_on("ash_monk", 90).worst;
    assert!(monk.effort.hits.iter().any(|it| it.name == "Fire"), "{monk:?}");
}

#[test]
fn a_count_of_attacks_says_what_it_leaves_out() {
    assert_eq!(["ink_blot", "ronin"].map(|it| strike_on(it, 90).multiplies), [true, false]);
    assert_eq!([18, 900].map(|hp| strike_on("mirror_face", hp).dies_in), [Some(2), None]);
}
