//! Two runs that differ only in what is hidden must look the same.

use cursedrl_rules::{Command, Direction, Game, Pos, inside};
use engine::prelude::*;
use traps::Tells;

use crate::{HAUNTED, at, first_entered, play, seeds, staged};

/// All that the player can ask without taking a turn.
fn answers(game: &Game, commands: &[String]) -> String {
    let seen = game.observe();
    let mut all = format!("{seen:?}");
    for command in commands.iter().map(|it| Command::new(it)) {
        all +=
            &format!("\n{command}: {:?} {:?}", game.check(&command), game.health_after(&command));
        for enemy in seen.enemies() {
            all += &format!(" {:?}", game.forecast(enemy.id, Some(&command)));
        }
    }
    all
}

fn steps_and(more: &[&str]) -> Vec<String> {
    let steps = Direction::ALL.iter().map(|way| format!("move {way}"));
    steps.chain(more.iter().map(|&it| it.into())).collect()
}

#[test]
fn a_true_tell_and_a_false_one_answer_alike() {
    let room = r###"map: ["##..", "#@..", "...a"], units: {'a': (kind: "ronin")}"###;
    let commands = steps_and(&["search", "wait", "use limitless 3,2"]);
    let mut lies = staged(&format!(
        r#"{room}, signs: [(sign: "loose_board", at: (2, 1)), (sign: "draught", at: (2, 0))]"#
    ));
    let expected = answers(&lies, &commands);
    let waited = play(&mut lies, "wait");
    for trap in ["needle", "snare", "bell", "incense", "ember", "gate", "rust"] {
        let mut truth = staged(&format!(
            r#"{room}, secrets: [(is: "{trap}_trap", at: (2, 1)), (is: "hidden_door", at: (1, 0))]"#
        ));
        // The door has a second doorstep, under the player.
        let world = inside::world_mut(&mut truth);
        let signs = &mut world.resource_mut::<dungeon::Lying<Id<telegraphs::Sign>>>();
        assert_eq!(signs.take(Pos::new(1, 1), |_| true).len(), 1);
        assert_eq!(answers(&truth, &commands), expected, "{trap}");
        assert_eq!(play(&mut truth, "wait"), waited, "{trap}");
    }
}

#[test]
fn generated_floors_look_the_same_with_their_secrets_taken_out() {
    for seed in seeds() {
        let mut game = first_entered(&HAUNTED, seed, 3 * (1 + seed as u32 % 4));
        let tells = traps::all_tells(inside::world(&game));
        assert!(!tells.is_empty(), "seed {seed}");
        for tell in tells.iter().step_by(3) {
            let world = inside::world_mut(&mut game);
            let beside = dungeon::nearest(world, tell.pos, |it| {
                it != tell.pos && dungeon::is_open(world, it)
            });
            dungeon::place(world, world.player(), beside.expect("open ground"));
            engine::turn::conclude(world);
            let mut save: serde_json::Value =
                serde_json::from_str(game.snapshot().as_json()).expect("JSON");
            save["resources"].as_object_mut().and_then(|it| it.remove("secrets")).expect("secrets");
            let bare = cursedrl_rules::Snapshot::from_json(save.to_string());
            let bare = Game::restore(&HAUNTED, &bare).expect("a sound save");
            let way = Direction::towards(game.observe().player.unit.pos, tell.pos).expect("a step");
            let step = Command::step(way);
            let ask = |it: &Game| {
                (it.observe(), it.check(&step), it.health_after(&step), it.check(&Tells::search()))
            };
            assert!(ask(&game) == ask(&bare), "{} of seed {seed}", tell.pos);
        }
    }
}

#[test]
fn an_enemy_in_the_dark_changes_no_answer() {
    let look = |row: &str, units: &str| {
        let mut game = staged(&format!(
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
        let mut game = staged(&format!(
            r#"map: {map}, legend: {{'B': "brazier"}}, dark: [(from: (0, 0), to: {far:?})],
            units: {{'a': (kind: "samurai")}}"#
        ));
        let enemy = game.observe().units[0].clone();
        let command = format!("use limitless {}", enemy.pos);
        let forecast = game.forecast(enemy.id, Some(&Command::new(&command))).expect(map);
        play(&mut game, &command);
        assert!(forecast.health_left < enemy.hp);
        assert_eq!(forecast.health_left, game.reveal().units[0].hp, "{map}");
    }
}

#[test]
fn what_attacks_out_of_the_dark_is_seen_for_a_turn() {
    let mut game = staged(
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
