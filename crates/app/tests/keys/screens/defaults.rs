//! One rule for every screen: Enter presses the red button, and does nothing where there is none.

use bevy::prelude::KeyCode::{ArrowRight, Enter, Escape, KeyC, KeyO};
use session::{Intent, Modal, Run, Screen};

use super::player::Player;

fn opened(modal: Modal) -> Player {
    let mut player = Player::in_tower("points: 5");
    player.send(Intent::Open(modal));
    player
}

fn after(fields: &str, keys: &[bevy::prelude::KeyCode]) -> Player {
    let mut player = Player::in_tower(fields);
    player.tap(keys);
    player
}

fn state(player: &Player) -> (Screen, Vec<Modal>, Option<(u64, usize)>) {
    let run = player.find_resource::<Run>().map(|run| (run.seen.turn, run.log.len()));
    (player.screen(), player.modals().to_vec(), run)
}

#[test]
fn enter_does_what_a_click_on_the_red_button_does() {
    let panels = [
        Modal::PAUSE,
        Modal::SETTINGS,
        Modal::CONTROLS,
        Modal::MANUAL,
        Modal::SHEET,
        Modal::HISTORY,
        Modal::FORECAST,
        Modal::DESTINATIONS,
        menus::ARCHIVE,
        menus::SCORES,
        menus::SOUND,
        features::items::PANEL,
        features::vows::PANEL,
    ];
    let others: [fn() -> Player; 5] = [
        Player::in_main_menu,
        || {
            let mut player = Player::in_main_menu();
            player.click("New Game");
            player
        },
        || after("", &[ArrowRight]),
        || after("points: 5, advancing: true", &[KeyC, Escape]),
        || {
            let mut player = Player::in_scenario(
                r#"(map: ["@............"], player: (knows: ["neutral_limitless"]))"#,
            );
            player.send(Intent::UseAbility("neutral_limitless".into()));
            player.tap(&[KeyO]);
            player
        },
    ];
    let pairs = panels
        .map(|it| [opened(it), opened(it)])
        .into_iter()
        .chain(others.map(|make| [make(), make()]));
    let mut with_a_default = Vec::new();
    for [mut by_key, mut by_mouse] in pairs {
        let before = state(&by_key);
        by_key.pause();
        by_key.tap(&[Enter]);
        by_mouse.pause();
        if let Some(button) = by_mouse.default_button() {
            by_mouse.click_at(button.center());
            assert_ne!(state(&by_mouse), before);
            with_a_default.push(before.1.last().map_or("a screen", |it| it.name));
        }
        by_key.pause();
        by_mouse.pause();
        assert_eq!(state(&by_key), state(&by_mouse), "from {before:?}");
    }
    assert_eq!(with_a_default, ["a screen", "a screen", "question", "upkeep"]);
}
