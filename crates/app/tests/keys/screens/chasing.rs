//! An enemy that moves stays the one that is clicked or inspected.

use bevy::prelude::KeyCode::Space;
use rules::Pos;
use session::{Inspection, Intent, Run};

use super::player::Player;

fn duel() -> Player {
    let scenario = r#"(map: ["......a", ".......", "@......"], player: (max_hp: 500), units: {'a': (kind: "ronin")})"#;
    Player::in_window([1280, 720], &["--ruleset", "haunted"], Some(scenario))
}

fn ronin(player: &Player) -> Option<Pos> {
    player.get::<Run>().seen.enemies().next().map(|it| it.pos)
}

#[test]
fn a_still_mouse_chases_and_kills_the_enemy_that_it_clicked() {
    let mut player = duel();
    let at = player.tile(Pos::new(6, 0)).center();
    for _ in 0..12 {
        if ronin(&player).is_some() {
            player.click_map(at);
            player.pause();
        }
    }
    assert_eq!(ronin(&player), None);
}

#[test]
fn the_inspection_follows_its_enemy_and_closes_when_that_dies() {
    let mut player = duel();
    player.send(Intent::Inspect(ronin(&player)));
    player.tap(&[Space]);
    assert_ne!(ronin(&player), Some(Pos::new(6, 0)));
    for _ in 0..12 {
        assert_eq!(player.get::<Inspection>().0, ronin(&player));
        if ronin(&player).is_some() {
            player.pause();
            player.send(Intent::Confirm);
        }
    }
    assert_eq!(ronin(&player), None);
}
