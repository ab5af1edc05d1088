//! What the dark hides must change no answer.

use engine::prelude::*;
use rules::{Command, inside};
use testing::play;
use testing::probes::{answers, arena, at, steps_and};

#[test]
fn an_enemy_in_the_dark_changes_no_answer() {
    let look = |row: &str, units: &str| {
        let mut game = arena(&format!(
            r#"map: ["{row}"], units: {{{units}}}, dark: [(from: (0, 0), to: (7, 0))], player: (clan: "nanami",
            grade: "1", knows: ["test_dart", "test_shot", "test_glare"])"#
        ));
        play(&mut game, "debug reveal");
        let uses = ["use test_dart e", "use test_shot 5,0", "use test_glare", "vow divulge"];
        answers(&game, &steps_and(&uses))
    };
    assert_eq!(look("@....a..", r#"'a': (kind: "samurai")"#), look("@.......", ""));
}

#[test]
fn a_forecast_across_unknown_darkness_is_exact() {
    let maps = [r#"["@......a"]"#, r#"["@......", ".......", "......a"]"#, r#"["@......a.B"]"#];
    for (map, far) in maps.into_iter().zip([(6, 0), (5, 2), (9, 0)]) {
        let mut game = arena(&format!(
            r#"map: {map}, legend: {{'B': "brazier"}}, dark: [(from: (0, 0), to: {far:?})], player: (knows: ["test_shot"]),
            units: {{'a': (kind: "samurai")}}"#
        ));
        let enemy = game.observe().units[0].clone();
        let command = format!("use test_shot {}", enemy.pos);
        let forecast = game.forecast(enemy.id, Some(&Command::new(&command))).expect(map);
        play(&mut game, &command);
        assert!(forecast.health_left < enemy.hp);
        assert_eq!(forecast.health_left, game.reveal().units[0].hp, "{map}");
    }
}

#[test]
fn what_attacks_out_of_the_dark_is_seen_for_a_turn() {
    let mut game = arena(
        r#"map: ["@....a"], dark: [(from: (0, 0), to: (5, 0))], units: {'a': (kind: "ronin", inert: true)}"#,
    );
    assert!(game.observe().units.is_empty());
    let world = inside::world_mut(&mut game);
    let (shooter, shot) =
        (dungeon::occupant(world, at(5)).expect("a unit"), world.table().resolve("test_shot"));
    assert!(creatures::try_ability(world, shooter, shot.expect("an ability"), Aim::Tile(at(0))));
    let report = engine::turn::conclude(world);
    assert!(report.events.iter().any(|it| it.kind == "hit" && it.actor.is_some()));
    assert_eq!(game.observe().units.len(), 1);
    (0..2).for_each(|_| _ = play(&mut game, "wait"));
    assert!(game.observe().units.is_empty());
}
