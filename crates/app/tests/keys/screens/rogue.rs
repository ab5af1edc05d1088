//! The dungeon's screens.

use bevy::prelude::KeyCode::*;
use rules::{Command, Ruleset};
use session::{Intent, Lobby, MapProjection, Run, Screen};

use super::player::Player;

#[test]
fn a_new_game_asks_only_for_a_name_and_has_a_status_line() {
    let mut player = Player::in_main_menu();
    let rules = Ruleset::rogue().load(Vec::new()).unwrap();
    player.change(|lobby: &mut Lobby| lobby.offer(rules));
    player.click("New Game");
    player.click("Rogue");
    assert!(player.says("Mace (+1,+1)") && !player.says("Customize"));
    player.write("Ada");
    player.click("Begin Adventure");
    player.settle();
    assert_eq!(player.get::<Run>().seen.player.given_name, "Ada");
    for field in ["Level: 1", "Gold: 0", "Hp: 12(12)", "Str: 16(16)", "Arm: 5", "Exp: 1/0"] {
        assert!(player.says(field), "{field}");
    }
    assert!(!player.says("Reinforcement") && !player.says("Efficiency"));
}

#[test]
fn the_whole_level_is_in_view_between_the_messages_and_the_buttons() {
    let player = Player::in_window([1280, 720], &["--ruleset", "rogue", "--seed", "5"], None);
    let MapProjection { area, origin, tile } = *player.get();
    assert!(tile.x >= 10.0 && tile.y >= 16.0, "{tile}");
    assert!(
        area.contains(origin) && area.contains(origin + tile * bevy::math::Vec2::new(80.0, 25.0))
    );
    assert!(player.height_of("History") < area.min.y && player.height_of("Arrange") > area.max.y);
}

#[test]
fn a_death_has_a_tombstone() {
    let mut player = Player::rogue(
        r#"(map: ["@a"], player: (hp: 1, gold: 200), units: {'a': (kind: "jabberwock")})"#,
    );
    while !player.get::<Run>().is_over() {
        player.pause();
        player.tap(&[Space]);
    }
    player.send(Intent::Show(Screen::GameOver));
    for line in ["Here lies", "180 gold", "Jabberwock", "on level 1"] {
        assert!(player.says(line), "{line}");
    }
}

#[test]
fn a_victory_lists_what_the_pack_fetched() {
    let mut player = Player::rogue(r#"(map: ["@>"], player: (amulet: true))"#);
    for command in ["move e", "stairs up"] {
        player.pause();
        player.send(Intent::Play(Command::new(command)));
    }
    player.send(Intent::Show(Screen::GameOver));
    assert!(player.says("Amulet of Yendor") && player.says("1000") && player.says("Ring Mail"));
}
