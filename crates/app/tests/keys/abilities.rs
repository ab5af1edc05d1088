//! The keys of learned abilities and of tools.

use bevy::prelude::KeyCode::*;
use domains::Domains;
use orders::Aiming;
use rules::{Aim, Pos};

use crate::game::{Game, empty_room, walled};

/// A player with these fields, and a sturdy Ronin three tiles to the east who never acts.
fn facing_a_dummy(player: &str) -> Game {
    let units = r#"{'a': (kind: "ronin", hp: 500, inert: true)}"#;
    Game::new(&walled(&["@..a"], &format!("player: ({player}), units: {units}")))
}

#[test]
fn each_defence_has_its_key() {
    for (key, id) in [
        (KeyX, "simple_domain"),
        (KeyA, "domain_amplification"),
        (KeyV, "hollow_wicker_basket"),
        (Digit2, "neutral_limitless"),
    ] {
        let mut game = facing_a_dummy(&format!("knows: [{id:?}]"));
        game.tap(&[key]);
        assert_eq!((game.turn(), &game.player().unit.active[..]), (1, &[id.to_owned()][..]));
    }
}

#[test]
fn the_key_of_an_unlearned_ability_says_so() {
    let mut game = Game::new(&empty_room());
    let before = game.run().log.len();
    game.tap(&[KeyD]);
    assert_eq!((game.turn(), game.aim(), game.run().log.len()), (0, None, before + 1));
}

#[test]
fn a_domain_is_previewed_then_confirmed_then_released() {
    for confirm in [KeyD, Space, Numpad5] {
        let mut game = facing_a_dummy(r#"knows: ["domain_expansion"]"#);
        game.tap(&[KeyD, ArrowRight]);
        let preview = game.0.world().resource::<Aiming>().quote.clone().unwrap();
        assert!(game.turn() == 0 && preview.tiles.contains(&Pos::new(4, 1)));
        game.tap(&[Escape, KeyD, confirm]);
        assert_eq!(
            (game.turn(), game.aim(), game.run().seen.list::<Domains>().len()),
            (1, None, 1)
        );
        game.tap(&[KeyD]);
        assert_eq!(
            (game.turn(), game.aim(), game.run().seen.list::<Domains>().len()),
            (1, None, 0)
        );
    }
}

#[test]
fn healing_spends_the_chosen_amount() {
    let mut game = facing_a_dummy(r#"clan: "jogo", hp: 1"#);
    game.tap(&[KeyH]);
    assert_eq!(game.player().unit.hp, 6);
    game.send(orders::ChosenAmount::choose(30));
    game.tap(&[KeyH]);
    assert_eq!((game.turn(), game.player().unit.hp), (2, 21));
}

#[test]
fn q_uses_a_bandage_at_once() {
    let mut game = facing_a_dummy(r#"hp: 5, items: ["cursed_bandage"]"#);
    game.tap(&[KeyQ, KeyQ]);
    assert_eq!((game.turn(), game.player().unit.hp), (1, 15));
}

#[test]
fn q_aims_kamutoke_and_q_or_space_strikes() {
    let mut game = facing_a_dummy(r#"items: ["kamutoke"]"#);
    game.tap(&[KeyQ]);
    assert_eq!((game.turn(), game.aim()), (0, Some(Aim::Tile(Pos::new(4, 1)))));
    game.tap(&[KeyQ, KeyQ, Space]);
    assert_eq!((game.turn(), game.aim(), game.run().seen.units[0].hp), (2, None, 460));
}
