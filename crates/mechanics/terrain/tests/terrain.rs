//! What scenarios cannot say of doors, water and fire.

use rules::{Command, Game, Pos};
use testing::{HAUNTED, play, scenario, told, with_pack};

#[test]
fn a_forecast_counts_what_the_place_adds() {
    let cases = [
        (r#"["@.a."], player: (clan: "jogo")"#, '"', "use disaster_flames e"),
        (r#"["@..a^"]"#, '.', "use limitless 3,0"),
        (r#"["@~a"], player: (items: ["kamutoke"], on: '~')"#, '~', "tool 2,0"),
        (r#"["@a"], player: (clan: "nanami", on: '^')"#, '^', "move e"),
    ];
    for (map, ground, command) in cases {
        let units = format!(r#"{{'a': (kind: "samurai", on: '{ground}')}}"#);
        let mut game = scenario(&HAUNTED, &format!("(map: {map}, units: {units})"));
        let enemy = game.observe().units[0].id;
        let forecast = game.forecast(enemy, Some(&Command::new(command))).expect("a forecast");
        play(&mut game, command);
        let all = game.reveal();
        let health = (all.units[0].hp, all.player.unit.hp);
        assert_eq!((forecast.health_left, forecast.own_health_left), health, "{command}");
        let beyond_the_blow = 50 - health.0 > forecast.dealt.damage() || health.1 < 30;
        assert!(beyond_the_blow, "{command}");
    }
}

#[test]
fn a_preview_shows_the_water_and_asks_before_lightning_comes_back() {
    let text = r#"(map: ["@~a.~"], player: (items: ["kamutoke"], on: '~'), units: {'a': (kind: "ronin", on: '~')})"#;
    let quote = scenario(&HAUNTED, text).check(&Command::new("tool 2,0")).expect("a legal use");
    assert_eq!((quote.tiles.len(), quote.units.len()), (3, 2));
    assert!(quote.caution.is_some_and(|it| it.contains("for 20")));
}

#[test]
fn the_danger_of_fire_is_what_it_deals() {
    let mut game = scenario(&HAUNTED, r#"(floor: 9, map: ["@^"], player: (max_hp: 120))"#);
    let fire = game.observe().map.terrain(Pos::new(1, 0)).cloned().expect("a tile in sight");
    assert!(fire.danger > 0 && fire.summary.contains(&format!("{} damage", fire.danger)));
    play(&mut game, "move e");
    assert_eq!(game.observe().player.unit.hp, 120 - fire.danger);
}

#[test]
fn a_fire_goes_on_alike_after_a_save_and_furniture_survives_a_written_scenario() {
    let text = r#"(map: ["^TTT.B@"], legend: {'T': "furniture", 'B': "brazier"})"#;
    let mut game = scenario(&HAUNTED, text);
    play(&mut game, "wait");
    let mut restored = Game::restore(&HAUNTED, &game.snapshot()).expect("a sound save");
    let written = scenario(&HAUNTED, &game.to_scenario().expect("a scenario")).reveal();
    assert_eq!(written.map.terrain(Pos::new(5, 0)).map(|it| it.id.as_str()), Some("brazier"));
    for _ in 0..9 {
        assert_eq!(told(&mut game, "wait"), told(&mut restored, "wait"));
        assert_eq!(game.checksum(), restored.checksum());
    }
    assert_eq!(game.reveal().map.rows(), [",,,,.#."]);
}

#[test]
fn an_ability_floods_and_ignites_bare_ground_for_its_turns() {
    let pack = r#"(abilities: {
        "torch": (look: (name: "Torch"), aim: Direction, area: Line(), effects: [Ignite(turns: 2)]),
        "pail": (look: (name: "Pail"), aim: Direction, area: Line(), effects: [Flood(turns: 3)]),
    })"#;
    let rules = with_pack(pack).expect("a sound pack");
    let mut game = scenario(&rules, r#"(map: ["@.\"$"], player: (knows: ["torch", "pail"]))"#);
    let steps =
        [("use torch e", ".^^$"), ("use pail e", ".~~$"), ("wait", ".~~$"), ("wait", "..,$")];
    for (command, map) in steps {
        play(&mut game, command);
        assert_eq!(game.reveal().map.rows(), [map], "{command}");
    }
}

#[test]
fn check_refuses_terrain_that_could_trap_or_burn_for_ever() {
    let cases = [
        (r#""straw": (parts: (burns: (to: "wall")))"#, "could block a way"),
        (r#""straw": (parts: (burns: (to: "straw")))"#, "never be done"),
        (r#""stairs_down": (parts: (breaks: "ash"))"#, "is a landmark"),
        (r#""fire": (parts: (passes: None))"#, "for ever"),
    ];
    for (entry, expected) in cases {
        let said = with_pack(&format!("(terrain: {{{entry}}})")).err().unwrap_or_default();
        assert!(said.contains(expected) && said.contains("pack.ron:1"), "{expected}: {said}");
    }
}
