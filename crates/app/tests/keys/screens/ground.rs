//! What the screen says of a land's ground.

use bevy::prelude::KeyCode;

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
