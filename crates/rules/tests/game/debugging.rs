//! Spawning, going to a floor, and saving a scenario.

use cursedrl_rules::{BossPower, Command, Game, GateView, Pos, SpawnableKind, UnitView};

use crate::support::{CLASSIC, first_entered, learn_everything, scenario};

fn room() -> Game {
    scenario(&CLASSIC, r##"(map: ["@..#", "...>"])"##).expect("a sound scenario")
}

fn play(game: &mut Game, commands: &str) {
    for command in commands.split("; ") {
        game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"));
    }
}

#[test]
fn everything_listed_can_be_spawned_beside_the_player_and_lived_with() {
    for thing in CLASSIC.spawnables() {
        let mut game = room();
        game.play(&Command::debug_spawn(&thing.id, None, None)).unwrap();
        let seen = game.observe();
        let (name, pos) = match thing.kind {
            SpawnableKind::Item => (&seen.things[0].look.name, seen.things[0].pos),
            _ => (&seen.units[0].look.name, seen.units[0].pos),
        };
        assert!(name.ends_with(&*thing.look.name), "{name} is no {}", thing.id);
        assert!(pos.within(1, seen.player.unit.pos) && seen.turn == 0 && seen.unranked);
        game.to_scenario().unwrap();
        play(&mut game, "wait");
    }
}

#[test]
fn a_boss_takes_a_tile_and_a_power_and_bad_orders_change_nothing() {
    let mut game = room();
    play(&mut game, "debug spawn boss_jogo 2,1 power 4");
    let boss = &game.observe().units[0];
    assert_eq!((boss.pos, boss.get::<BossPower>().map(|power| power.0)), (Pos::new(2, 1), Some(4)));
    let before = game.checksum();
    for (command, why) in [
        ("spawn ronni", "`ronin`"),
        ("spawn ronin 2,1", "already"),
        ("spawn ronin 3,0", "Nothing can stand"),
        ("spawn ronin -5,900", "Nothing can stand"),
        ("spawn cursed_key 3,1", "plain ground"),
        ("spawn ronin power 2", "Only a boss"),
        ("spawn boss_gojo power 0", "from 1"),
        ("spawn ronin 1,1 1,0", "Write it as"),
        ("floor 1", "already"),
        ("floor 16", "no floor 16"),
    ] {
        let refusal = game.play(&Command::new(&format!("debug {command}"))).unwrap_err();
        assert!(refusal.to_string().contains(why), "{command}: {refusal}");
    }
    assert_eq!(game.checksum(), before);
}

#[test]
fn a_floor_is_the_same_however_it_is_reached() {
    let mut game = first_entered(3, 1);
    for floor in [15, 6, 2] {
        game.play(&Command::debug_floor(floor)).unwrap();
        let (here, there) = (game.reveal(), first_entered(3, floor).reveal());
        let places = |units: &[UnitView]| units.iter().map(|it| it.pos).collect::<Vec<_>>();
        assert_eq!(places(&here.units), places(&there.units));
        assert_eq!((here.floor, here.player.unit.pos), (floor, there.player.unit.pos));
    }
}

#[test]
fn a_crowded_floor_is_saved_as_a_scenario_that_reads_back_the_same() {
    let mut game = first_entered(5, 15);
    learn_everything(&mut game);
    play(&mut game, "upgrade health; upgrade attack; reinforce 2 3; debug spawn biting_host");
    play(
        &mut game,
        "debug spawn cursed_pin; debug spawn insect_stinger; wait; unequip cursed_tanto",
    );
    let text = game.to_scenario().unwrap();
    let copy = scenario(&CLASSIC, text.clone()).unwrap();

    let (was, is) = (game.reveal(), copy.reveal());
    let essence = |it: &UnitView| {
        let numbers = [it.hp, it.max_hp, it.ce, it.max_ce];
        (it.look.name.clone(), it.pos, numbers, it.statuses.clone(), it.techniques.clone())
    };
    let all = |units: &[UnitView]| units.iter().map(essence).collect::<Vec<_>>();
    assert!(was.units.len() > 26 && was.player.unit.hp < was.player.unit.max_hp);
    assert_eq!(all(&was.units), all(&is.units));
    assert_eq!(essence(&was.player.unit), essence(&is.player.unit));
    assert_eq!((was.map.rows(), was.get::<GateView>()), (is.map.rows(), is.get::<GateView>()));
    assert_eq!(was.player.items, is.player.items);
    assert_eq!(was.player.reinforcement, is.player.reinforcement);
    assert_eq!(copy.to_scenario().unwrap().replace("turn 0", "turn 1"), text);
}

#[test]
fn a_unit_or_a_drop_that_has_no_place_is_named() {
    for (fields, why) in [
        (r#"others: [(kind: "ronin")]"#, "needs `at"),
        (r#"others: [(kind: "ronin", at: (0, 0))]"#, "open tile"),
        (r#"drops: [(item: "cursed_key", at: (9, -1))]"#, "nothing can lie"),
        ("player: (on: '#')", "no walkable terrain"),
        ("player: (reinforcement: (999, 0))", "einforcement"),
    ] {
        let problem = scenario(&CLASSIC, format!(r#"(map: ["@."], {fields})"#)).err().unwrap();
        assert!(problem.contains(why), "{problem}");
    }
}
