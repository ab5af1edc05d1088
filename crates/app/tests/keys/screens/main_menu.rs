//! The menus, creation and the controls screen.

use bevy::prelude::GamepadButton::{DPadDown, DPadUp, East, South, Start, West};
use bevy::prelude::KeyCode::*;
use controls::{Bindings, Preset, Rebinding};
use session::{KeyNames, Modal, Run, Screen};

use super::player::{Player, WAYS};

#[test]
fn a_character_is_made() {
    for work in WAYS {
        let mut player = Player::in_main_menu();
        work(&mut player, "New Game");
        work(&mut player, "From Scratch");
        player.write("Mai");
        work(&mut player, "Continue");
        work(&mut player, "Zenin");
        for button in ["Continue", "Continue", "Begin Adventure"] {
            work(&mut player, button);
        }
        assert_eq!(player.character().unit.look.name, "Mai Zenin");
    }
}

#[test]
fn enter_on_a_focused_button_is_not_also_the_screens_own_enter() {
    let mut player = Player::in_main_menu();
    player.choose("Controls");
    assert_eq!((player.screen(), player.modals()), (Screen::MainMenu, &[Modal::CONTROLS][..]));
}

#[test]
fn a_new_game_keeps_the_run_and_the_list_resumes_or_abandons_it() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        let turn = |player: &Player| (player.screen(), player.get::<session::Run>().seen.turn);
        player.tap(&[Space, Escape]);
        work(&mut player, "New Game");
        work(&mut player, "Begin Adventure");
        player.tap(&[Escape]);
        work(&mut player, "Main Menu");
        work(&mut player, "Saved Runs  ·  2");
        player.pause();
        work(&mut player, "Resume");
        assert_eq!(turn(&player), (Screen::Playing, 1));

        player.tap(&[Escape]);
        work(&mut player, "Main Menu");
        work(&mut player, "Saved Runs");
        for answer in ["Keep It", "Abandon It"] {
            work(&mut player, "Abandon");
            player.pause();
            work(&mut player, answer);
        }
        work(&mut player, "Close");
        assert!(player.find("Saved Runs  ·  1").is_some());
        work(&mut player, "Continue");
        assert_eq!(turn(&player), (Screen::Playing, 1));
    }
}

#[test]
fn a_preset_or_a_reset_asks_before_it_erases_the_players_own_keys() {
    use controls::{Bindings, Device};
    for button in ["Vi keys", "Reset All"] {
        let mut player = Player::in_tower("");
        player.change(|it: &mut Bindings| it.set("rest", Device::Keyboard, vec!["F9".into()]));
        player.tap(&[F1]);
        for (answer, left) in [("Cancel", 1), ("Erase", 0)] {
            player.click(button);
            player.pause();
            player.click(answer);
            assert_eq!(player.get::<Bindings>().keys.len(), left);
        }
    }
}

#[test]
fn a_key_is_rebound_swapped_and_reset() {
    for work in WAYS {
        let mut player = Player::in_tower("");
        let keys = |player: &Player| {
            ["wait", "rest"].map(|action| player.get::<KeyNames>().of(action).to_owned())
        };
        player.tap(&[F1]);
        work(&mut player, "aimed: key");
        player.tap(&[KeyK]);
        assert_eq!(keys(&player), ["K", "Z"]);
        work(&mut player, "aimed: key");
        player.tap(&[KeyZ]);
        assert_eq!(keys(&player), ["K", "Z"]);
        work(&mut player, "Swap");
        assert_eq!(keys(&player), ["Z", "K"]);
        work(&mut player, "aimed: key");
        player.tap(&[Escape]);
        assert_eq!((player.get(), player.modals()), (&Rebinding::Idle, &[Modal::CONTROLS][..]));
        work(&mut player, "Vi keys");
        player.pause();
        work(&mut player, "Erase");
        assert_eq!(player.get::<Bindings>().preset, Preset::Vi);
        work(&mut player, "Reset All");
        assert_eq!(player.get::<Bindings>(), &Bindings::default());
    }
}

#[test]
fn a_gamepad_button_is_rebound() {
    let mut player = Player::in_tower("");
    player.tap(&[F1]);
    player.click("stairs: gamepad");
    player.push(&[West, DPadUp]);
    player.click("Take It");
    assert_eq!(player.get::<Bindings>().buttons["stairs"], ["X"]);
    assert!(player.get::<Bindings>().buttons["wait"].is_empty());
}

#[test]
fn page_down_scrolls() {
    let mut player = Player::in_tower("");
    player.tap(&[F1]);
    let before = player.height_of("Explore: key");
    player.tap(&[PageDown]);
    assert_eq!(player.height_of("Explore: key"), before - 240.0);
}

#[test]
fn a_gamepad_alone_goes_from_the_main_menu_into_play() {
    let mut player = Player::in_main_menu();
    player.push(&[South]);
    assert_eq!(player.screen(), Screen::Creation);
    player.push(&[East]);
    assert_eq!(player.screen(), Screen::MainMenu);
    player.push(&[DPadDown]);
    assert!(!player.is_on("New Game"));
    player.push(&[DPadUp, South, South]);
    assert_eq!(player.screen(), Screen::Playing);
    player.push(&[West, Start]);
    assert!(player.get::<Run>().seen.turn == 1 && player.is_on("Resume"));
    player.push(&[South]);
    assert_eq!(player.modals(), []);
}
