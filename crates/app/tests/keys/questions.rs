//! The question before a command that would kill, burn or spring a trap.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};
use session::{Modal, Question};

use crate::game::{Game, walled};

/// Asserts that the last key is asked about in these words, and gives the game after a yes.
fn asked(row: &str, fields: &str, keys: &[KeyCode], words: &str) -> Game {
    let mut game = Game::under("haunted", &walled(&[row], fields));
    keys.iter().for_each(|&key| game.tap(&[key]));
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]), "{keys:?}");
    let text = &game.0.world().resource::<Question>().text;
    assert!(text.contains(words), "{text}");
    game.agree();
    assert_eq!(game.turn(), 1);
    game
}

#[test]
fn whatever_would_kill_is_asked_about() {
    let mirror = r#"floor: 6, player: (hp: 10, power: 70), units: {'a': (kind: "mirror_face")}"#;
    assert!(
        asked("@..a.", mirror, &[Digit1, Digit1], "Mirror Face's Lapse: Limitless").run().is_over()
    );
    let ronin = r#"player: (hp: 1, spare: ["rice_ball"]), units: {'a': (kind: "ronin", hp: 900)}"#;
    for keys in [&[Space][..], &[ArrowRight], &[Digit0], &[Digit5, KeyA]] {
        assert!(asked("@a", ronin, keys, "Ronin's").run().is_over());
    }
}

#[test]
fn a_finishing_strike_that_leaves_a_killer_is_asked_about_and_changes_nothing_meanwhile() {
    let two =
        r#"player: (hp: 1), units: {'a': (kind: "ronin", hp: 7), 'b': (kind: "ronin", hp: 900)}"#;
    let mut game = Game::new(&walled(&["b@a"], two));
    game.send(orders::finish());
    assert_eq!((game.modals(), game.player().reinforcement.attack), (vec![Modal::QUESTION], 0));
}

#[test]
fn an_unknown_thing_is_asked_about_when_only_it_could_save() {
    let fields = r#"player: (hp: 1, spare: ["frost_elixir"]), units: {'a': (kind: "ronin")}"#;
    asked("@a", fields, &[Digit6, KeyA], "Unless it saves you");
}

#[test]
fn being_exchanged_into_fire_or_onto_a_known_trap_is_asked_about() {
    for (terrain, words) in
        [("fire", "Fire would deal"), ("snare_trap", "Hair Snare"), ("gate_trap", "Gate Trap")]
    {
        let fields = format!(
            r#"legend: {{'F': "{terrain}"}}, units: {{'a': (kind: "grave_ox", inert: true, on: 'F')}},
            player: (spare: ["exchange_staff"], identified: ["exchange_staff"])"#
        );
        asked("@..a.", &fields, &[Digit8, KeyA, Space], words);
    }
}

#[test]
fn each_key_for_stairs_goes_its_own_way() {
    for (stairs, wrong, right, floor) in [('<', ">", "<", 1), ('>', "<", ">", 3)] {
        let mut game = Game::new(&walled(&["@."], &format!("floor: 2, player: (on: '{stairs}')")));
        game.type_symbol(Key::Character(wrong.into()));
        assert_eq!((game.turn(), game.modals()), (0, vec![]));
        game.type_symbol(Key::Character(right.into()));
        game.pause();
        if game.modals() == [Modal::QUESTION] {
            game.tap(&[Enter]);
        }
        assert_eq!(game.run().seen.floor, floor);
    }
}
