//! What the screen says of a land's ground.

use bevy::prelude::KeyCode;
use bevy_egui::egui::accesskit::Role;

use super::player::Player;

/// The player stands on a span, and an enemy that cannot come is in sight.
const BRIDGE: &str = r#"(
    map: [".@SC", "CCCC", "a###"],
    legend: { 'S': "span", 'C': "chasm" },
    player: (on: 'S', hp: 50),
    units: { 'a': (kind: "ronin") },
)"#;

#[test]
fn the_plaque_counts_down_to_a_gust_and_a_warning_comes_with_it() {
    let mut player = Player::haunted(BRIDGE);
    for words in ["Gust in 2", "Gust in 1", "Gust now"] {
        assert!(!player.says("Move! Gust underfoot"));
        player.pause();
        player.tap(&[KeyCode::Space]);
        assert!(player.says(words), "{words}");
    }
    assert!(player.says("Move! Gust underfoot"));
}

#[test]
fn a_warning_makes_way_for_the_inspection() {
    let mut player = Player::in_window([1280, 720], &["--ruleset", "haunted"], Some(BRIDGE));
    for _ in 0..3 {
        player.pause();
        player.tap(&[KeyCode::Space]);
    }
    let place = |player: &Player, words: &str| {
        player.all(Role::Label).into_iter().find(|it| it.0.contains(words)).expect("a label").1
    };
    let before = place(&player, "Move! Gust");
    player.tap(&[KeyCode::Tab]);
    player.pause();
    let panel = player.ctx().memory(|it| it.area_rect("inspection")).expect("the inspection");
    let after = place(&player, "Move! Gust");
    assert!(after.right() <= panel.left() || after.left() >= panel.right(), "{after} {panel}");
    assert!((after.center().x - before.center().x).abs() > 100.0, "{before} {after}");
}
