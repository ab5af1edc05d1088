//! Keys that come faster than the player can have seen what they meet.

use bevy::prelude::KeyCode::{self, *};
use session::Modal;

use crate::game::{Game, walled};

fn corridor() -> Game {
    Game::under("haunted", &walled(&["@..........a.."], r#"units: {'a': (kind: "samurai")}"#))
}

/// Taps each key in a frame of its own, with this many frames of 50 ms from one to the next.
fn drum(game: &mut Game, keys: &[KeyCode], frames: u32) {
    for &key in keys {
        game.tap(&[key]);
        game.pass(frames - 1);
    }
}

#[test]
fn taps_stop_when_an_enemy_appears_until_the_player_pauses() {
    for frames in [1, 3, 7] {
        let mut game = corridor();
        drum(&mut game, &[ArrowRight; 30], frames);
        assert_eq!((game.turn(), game.player().unit.hp), (3, 30), "{frames}");
        game.pause();
        drum(&mut game, &[ArrowRight; 2], frames);
        assert_eq!(game.turn(), 5);
    }
}

#[test]
fn two_keys_in_turn_stop_too_and_a_fresh_one_is_obeyed() {
    let mut game = corridor();
    drum(&mut game, &[ArrowRight, Space].repeat(10), 2);
    let turn = game.turn();
    assert_eq!((game.run().seen.enemies().count(), game.player().unit.hp), (1, 30));
    game.tap(&[ArrowLeft]);
    assert_eq!(game.turn(), turn + 1);
}

#[test]
fn taps_stop_when_the_next_turn_could_kill_and_not_before() {
    let ronin = r#"units: {'a': (kind: "ronin", hp: 900)}"#;
    let mut game = Game::new(&walled(&["@a"], ronin));
    drum(&mut game, &[ArrowRight; 30], 2);
    assert_eq!((game.player().unit.hp, game.modals()), (5, vec![]));
}

#[test]
fn no_pace_of_tapping_answers_a_scene() {
    for frames in [1, 4, 10, 16] {
        let mut game = Game::under("haunted", &walled(&["@A"], r#"legend: {'A': "altar"}"#));
        game.tap(&[ArrowRight]);
        drum(&mut game, &[Digit1; 12], frames);
        assert_eq!(game.modals(), [Modal::PROMPT], "{frames}");
    }
}

#[test]
fn the_key_that_cast_does_not_answer_the_question_about_it() {
    let mut game = Game::new(&walled(&["@."], r#"player: (knows: ["domain_expansion"])"#));
    drum(&mut game, &[KeyD, Enter, Enter, Enter, Enter, Enter], 4);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]));
    game.pause();
    game.tap(&[Enter]);
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_prompt_stays_unread_while_other_keys_are_tapped() {
    let mut game = Game::under("haunted", &walled(&["@A"], r#"legend: {'A': "altar"}"#));
    drum(&mut game, &[[ArrowRight; 8].as_slice(), &[Digit1]].concat(), 4);
    assert_eq!(game.modals(), [Modal::PROMPT]);

    for key in [Space, ArrowRight] {
        let fight = r#"player: (hp: 1), units: {'a': (kind: "ronin", hp: 900)}"#;
        let mut game = Game::new(&walled(&["@a"], fight));
        drum(&mut game, &[key, key, key, key, key, Enter], 4);
        assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]));
    }
}

#[test]
fn a_turn_that_is_spent_on_a_wall_is_told() {
    let mut game = Game::new(&walled(&["@."], ""));
    game.tap(&[ArrowLeft]);
    let told = game.run().log.back().unwrap().to_string();
    assert_eq!((game.turn(), told.as_str()), (1, "The way is blocked, and a turn passes."));
}
