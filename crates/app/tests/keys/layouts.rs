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
        (&[ShiftLeft], KeyM, "?", &[Modal::Controls]),
        (&[ShiftLeft], Minus, "?", &[Modal::Controls]),
        (&[AltRight], Digit7, "`", &[Modal::Debug]),
        (&[ControlLeft, AltRight], Digit7, "`", &[Modal::Debug]),
        (&[ControlLeft, AltLeft], Digit7, "`", &[Modal::Debug]),
        (&[], Semicolon, "m", &[Modal::Manual]),
        (&[], KeyM, ",", &[]),
        (&[], KeyI, "ш", &[Modal::Inventory]),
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
    assert_eq!(game.modals(), [Modal::Manual]);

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
