//! Keyboards other than the American one, and typing.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};
use session::{Intent, Modal, Screen};

use crate::game::{DUMMY, Game, empty_room, walled};

/// Presses the key in this place, which types this text, with these modifiers down.
fn strike(game: &mut Game, modifiers: &[KeyCode], place: KeyCode, text: &str) {
    modifiers.iter().for_each(|&key| game.report(key, Pressed));
    game.report_as(place, Key::Character(text.into()), Pressed);
    modifiers.iter().chain([&place]).for_each(|&key| game.report(key, Released));
}

#[test]
fn symbols_and_letters_go_by_what_they_type() {
    let cases: [(&[KeyCode], _, _, &[Modal]); 9] = [
        (&[ShiftLeft], KeyM, "?", &[Modal::CONTROLS]),
        (&[ShiftLeft], Minus, "?", &[Modal::CONTROLS]),
        (&[AltRight], Digit7, "`", &[dev::MENU]),
        (&[ControlLeft, AltRight], Digit7, "`", &[dev::MENU]),
        (&[ControlLeft, AltLeft], Digit7, "`", &[dev::MENU]),
        (&[], Semicolon, "m", &[Modal::MANUAL]),
        (&[], KeyM, ",", &[]),
        (&[], KeyI, "ш", &[features::items::PANEL]),
        (&[ControlLeft], KeyI, "i", &[]),
    ];
    for (modifiers, place, text, opened) in cases {
        let mut game = Game::new(&empty_room());
        strike(&mut game, modifiers, place, text);
        game.pass(1);
        assert_eq!(game.modals(), opened, "{modifiers:?} {place:?} {text}");
    }
}

#[test]
fn a_digit_works_whatever_its_key_types() {
    for (modifiers, text) in [(&[][..], "&"), (&[], "+"), (&[ShiftLeft], "1")] {
        let mut game = Game::new(&walled(&["@.a"], &format!("units: {{'a': {DUMMY}}}")));
        strike(&mut game, modifiers, Digit1, text);
        game.pass(1);
        assert!(game.aim().is_some(), "{text}");
    }
}

#[test]
fn the_numpad_moves_with_num_lock_on() {
    let mut game = Game::new(&empty_room());
    strike(&mut game, &[], Numpad3, "3");
    game.pass(1);
    assert_eq!(game.player().unit.pos, rules::Pos::new(2, 2));
}

#[test]
fn what_is_typed_before_a_field_has_the_keyboard_is_no_command() {
    let mut game = Game::new(&empty_room());
    strike(&mut game, &[], KeyM, "m");
    strike(&mut game, &[ShiftLeft], Slash, "?");
    game.pass(1);
    assert_eq!(game.modals(), [Modal::MANUAL]);

    game.send(Intent::Show(Screen::MainMenu));
    game.pass(10);
    game.report(Enter, Pressed);
    strike(&mut game, &[], KeyM, "m");
    game.send(Intent::Show(Screen::Creation));
    game.pass(10);
    strike(&mut game, &[ShiftLeft], Slash, "?");
    game.pass(1);
    assert_eq!(game.modals(), []);
}

#[test]
fn on_azerty_a_symbol_on_a_digits_key_does_what_it_types() {
    let mut game = Game::under("haunted", &walled(&["@."], r#"player: (spare: ["frost_elixir"])"#));
    strike(&mut game, &[], Digit6, "-");
    strike(&mut game, &[], Digit4, "'");
    game.pass(1);
    assert_eq!((game.modals(), game.player().reinforcement.defence), (vec![], 1));
    strike(&mut game, &[ShiftLeft], Digit6, "6");
    game.pass(1);
    assert_eq!(game.modals(), [Modal::picker(rules::ItemVerb("drink"))]);
}

#[test]
fn the_left_option_key_of_a_mac_types_symbols_and_alt_is_still_the_desktops() {
    let mut game = Game::new(&empty_room());
    strike(&mut game, &[AltLeft], Digit6, "]");
    strike(&mut game, &[AltLeft], Digit6, "]");
    strike(&mut game, &[AltLeft], Digit5, "[");
    strike(&mut game, &[AltLeft], BracketRight, "]");
    strike(&mut game, &[AltLeft], KeyI, "i");
    game.pass(1);
    assert_eq!((game.player().reinforcement.attack, game.modals()), (1, vec![]));
}

#[test]
fn shift_with_the_numpad_runs_as_windows_reports_it() {
    for (key, x) in [(Key::ArrowRight, 4), (Key::Character("6".into()), 2)] {
        let mut game = Game::new(&empty_room());
        game.report(ShiftLeft, Pressed);
        game.pass(1);
        game.report(ShiftLeft, Released);
        game.report_as(Numpad6, key, Pressed);
        game.report(Numpad6, Released);
        game.pass(10);
        assert_eq!(game.player().unit.pos.x, x);
    }
}

#[test]
fn no_ability_of_the_game_takes_the_key_of_anything_else() {
    use controls::{Bindings, Device, Preset};
    let game = Game::under("haunted", &walled(&["@."], r#"player: (items: ["severed_rope"])"#));
    assert!(game.player().abilities.iter().any(|it| it.key == Some('4')));
    for preset in Preset::ALL {
        let keymap =
            game.keymap(&Bindings { preset, ..Default::default() }, &game.player().abilities);
        for entry in keymap.actions() {
            let keys = entry.on(Device::Keyboard);
            let is_own = |key: &String| keymap.rival(&entry.name, Device::Keyboard, key).is_none();
            assert!(
                (!keys.is_empty() || entry.name.starts_with("slot_")) && keys.iter().all(is_own),
                "{}",
                entry.name
            );
        }
    }
}
