//! Nothing that the player is shown tells what they have not learned.

use rules::{Command, Game, ItemView};
use testing::{ROGUE, play, scenario};

/// All that is shown of an item, without its disguise.
fn shown(item: &ItemView) -> String {
    let mut all = format!("{item:?}");
    for own in [format!("{:?}", item.look), item.look.name.to_string(), item.id.clone()] {
        all = all.replace(&own, "");
    }
    all
}

fn carrying(id: &str) -> Game {
    let mut game = scenario(
        &ROGUE,
        r#"(map: ["@...a"], player: (items: []), units: {'a': (kind: "yeti", inert: true)})"#,
    );
    play(&mut game, &format!("debug spawn {id} 1,0"));
    play(&mut game, "move e");
    game
}

#[test]
fn all_unknown_things_of_a_sort_are_shown_quoted_and_forecast_alike() {
    let ids = Vec::from_iter(ROGUE.spawnables().into_iter().map(|it| it.id));
    for (sort, verb) in
        [("potion_", "drink"), ("scroll_", "read"), ("ring_of", "equip"), ("stick_", "zap")]
    {
        let told = |id: &String| {
            let game = carrying(id);
            let seen = game.observe();
            let item = &seen.player.items[0];
            assert!(item.unknown, "{id}");
            let aim = if verb == "zap" { " e" } else { "" };
            let commands = [format!("{verb} {}{aim}", item.id), format!("throw {} e", item.id)];
            let answers = commands.map(|it| Command::new(&it)).map(|it| {
                let odds = game.forecast(seen.units[0].id, Some(&it)).map(|it| it.odds).ok();
                (game.check(&it).map(|it| (it.takes_turn, it.tiles, it.units)).ok(), odds)
            });
            format!("{} {answers:?}", shown(item))
        };
        let all = Vec::from_iter(ids.iter().filter(|id| id.starts_with(sort)));
        assert!(all.len() >= 14, "{sort}");
        all.iter().for_each(|id| assert_eq!(told(id), told(all[0]), "{id}"));
    }
}

#[test]
fn an_enchantment_that_is_not_learned_changes_no_forecast() {
    let told = |plus: i32| {
        let own = format!(r#"(item: "long_sword", plus: {plus}, damage: {plus}, unstudied: true)"#);
        let text = format!(
            r#"(map: ["@a"], player: (items: ["long_sword"], enchanted: [{own}]), units: {{'a': (kind: "yeti")}})"#
        );
        let game = scenario(&ROGUE, &text);
        let seen = game.observe();
        (game.forecast(seen.units[0].id, None).unwrap().odds, seen.player)
    };
    assert_eq!(told(3), told(0));
    assert!(told(3).0.unwrap().unsure);
}

#[test]
fn a_phantom_a_hidden_door_and_a_trap_leave_no_trace() {
    let seen = |rest: &str| {
        let game = scenario(&ROGUE, &format!(r#"(map: ["@...#."], {rest})"#));
        (game.observe(), game.check(&Command::new("throw arrow e")).map(|it| it.tiles).ok())
    };
    let phantom = r#"others: [(kind: "phantom", at: (2, 0))]"#;
    let secrets = r#"secrets: [(is: "doorway", at: (4, 0)), (is: "trapdoor", at: (1, 0))]"#;
    assert!(seen(phantom) == seen("") && seen(secrets) == seen(""));
}

#[test]
fn on_arrival_nothing_is_known_but_what_is_in_sight() {
    let seen = testing::start(&ROGUE, 5, 3).observe();
    assert!(
        seen.map.positions().all(|it| seen.map.terrain(it).is_some() == seen.map.is_visible(it))
    );
}
