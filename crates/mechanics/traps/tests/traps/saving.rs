//! Darkness and secrets in saves, recordings and written scenarios.

use cursedrl_traps::Tells;
use rules::{Game, MapView, Rules, inside};
use testing::probes::{PROBES, arena, at};
use testing::{play, start, try_scenario};

const ROOM: &str = r#"map: ["@......#."], dark: [(from: (0, 0), to: (6, 0))],
    secrets: [(is: "snare_trap", at: (2, 0)), (is: "hidden_door", at: (7, 0))]"#;

#[test]
fn a_restored_run_goes_on_alike() {
    let mut game = arena(ROOM);
    for command in
        ["move e", "search", "move e", "wait", "wait", "wait", "wait", "move e", "move e", "search"]
    {
        let mut restored = Game::restore(&PROBES, &game.snapshot()).expect("a sound save");
        assert_eq!(play(&mut game, command), play(&mut restored, command));
        assert_eq!((game.checksum(), game.observe()), (restored.checksum(), restored.observe()));
    }
    assert_eq!(game.observe().map.terrain(at(7)).map(|it| &*it.id), Some("hidden_door"));
}

#[test]
fn a_recorded_map_keeps_its_darkness_and_tells_and_an_older_one_has_none() {
    let map = arena(ROOM).observe().map;
    let mut stored = serde_json::to_value(&map).expect("JSON");
    assert_eq!(serde_json::from_value::<MapView>(stored.clone()).expect("a map"), map);
    stored.as_object_mut().expect("fields").retain(|name, _| name == "legend" || name == "rows");
    let older: MapView = serde_json::from_value(stored).expect("a map");
    assert!(map.is_dark(at(1)) && !older.is_dark(at(1)));
    assert_eq!((map.list::<Tells>().len(), older.list::<Tells>().len()), (1, 0));
}

#[test]
fn a_written_scenario_keeps_darkness_secrets_and_false_tells() {
    let hidden = |game: &Game| {
        let world = inside::world(game);
        let secrets: Vec<_> =
            cursedrl_traps::secrets(world).iter().map(|it| it.tiles.clone()).collect();
        let mut tells: Vec<_> =
            cursedrl_traps::all_tells(world).iter().map(|it| (it.pos, it.trap)).collect();
        tells.sort();
        (darkness::unlit(world).cloned(), secrets, tells)
    };
    for seed in 0..6 {
        let game = start(&PROBES, seed, 12);
        let written = try_scenario(&PROBES, &game.to_scenario().expect("a scenario"));
        assert!(hidden(&written.expect("it starts")) == hidden(&game), "seed {seed}");
    }
}

#[test]
fn a_scenario_is_told_what_cannot_be_hidden() {
    let classic = Rules::classic().expect("sound content");
    let cases = [
        (&*PROBES, "dark: [(from: (0, 0), to: (9, 0))]", "9,0 is not on the map"),
        (&*PROBES, r#"secrets: [(is: "bell_trap", at: (2, 0))]"#, "plain ground"),
        (&*PROBES, r#"secrets: [(is: "hidden_door", at: (1, 0))]"#, "hides in a wall"),
        (&*PROBES, r#"secrets: [(is: "hidden_door", at: (3, 0))]"#, "nobody could find"),
        (&*PROBES, r#"secrets: [(is: "wall", at: (2, 0))]"#, "cannot be hidden"),
        (&*PROBES, r#"signs: [(sign: "draugt", at: (1, 0))]"#, "draught"),
        (&classic, "dark: [(from: (0, 0), to: (1, 0))]", "has no darkness"),
        (&classic, r#"secrets: [(is: "floor", at: (2, 0))]"#, "has no traps"),
    ];
    for (rules, fields, expected) in cases {
        let said =
            try_scenario(rules, &format!(r#"(map: ["@.##"], {fields})"#)).err().unwrap_or_default();
        assert!(said.contains(expected), "{expected}: {said}");
    }
}
