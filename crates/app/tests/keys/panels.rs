//! The panels that keys and tiles open, and the questions that they ask.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use rules::{Outcome, Pos, ProgressView, Upgrades};
use session::{Intent, Modal, Question, Screen};

use crate::game::{Game, empty_room, walled};

#[test]
fn each_panel_is_toggled_by_its_key() {
    let mut game = Game::new(&empty_room());
    for (key, panel) in [
        (KeyI, features::items::PANEL),
        (KeyT, features::clans::PANEL),
        (KeyB, features::vows::PANEL),
        (KeyC, features::advancement::PANEL),
        (Backquote, dev::MENU),
    ] {
        game.tap(&[key, Space, Enter]);
        assert_eq!(game.modals(), [panel]);
        game.tap(&[key]);
        assert_eq!((game.turn(), game.modals()), (0, vec![]));
    }
}

#[test]
fn a_backtick_works_wherever_the_layout_has_it() {
    let mut game = Game::new(&empty_room());
    game.type_symbol(Key::Character("`".into()));
    assert_eq!(game.modals(), [dev::MENU]);
    game.type_symbol(Key::Dead(Some('`')));
    assert_eq!(game.modals(), []);
}

#[test]
fn one_panel_gives_way_to_the_next_but_the_pause_menu_does_not() {
    let mut game = Game::new(&empty_room());
    game.tap(&[KeyI, KeyB]);
    assert_eq!(game.modals(), [features::vows::PANEL]);
    game.tap(&[Escape, Escape, KeyI]);
    assert_eq!(game.modals(), [Modal::PAUSE]);
}

#[test]
fn a_cursed_spirit_has_no_inventory() {
    let mut game = Game::new(&walled(&["@."], r#"player: (clan: "jogo")"#));
    game.tap(&[KeyI]);
    assert_eq!(game.modals(), []);
}

#[test]
fn a_held_key_stops_at_a_shop_or_machine_and_enter_opens_it_again() {
    for (row, panel) in [("@.$...", features::shop::PANEL), ("@.&...", features::pachinko::PANEL)] {
        let mut game = Game::new(&walled(&[row], ""));
        game.hold(ArrowRight, 40);
        assert_eq!((game.player().unit.pos, game.modals()), (Pos::new(3, 1), vec![panel]));
        game.tap(&[Escape]);
        assert_eq!(game.modals(), []);
        game.tap(&[Enter]);
        assert_eq!((game.turn(), game.modals()), (2, vec![panel]));
    }
}

#[test]
fn the_way_to_a_boss_asks_first_and_a_held_key_does_not_answer() {
    let mut game = Game::new(&walled(&["@.>"], "floor: 2"));
    game.hold(ArrowRight, 40);
    game.hold(Space, 40);
    assert_eq!((game.turn(), game.modals()), (1, vec![Modal::QUESTION]));
    game.tap(&[Escape]);
    assert!(game.run().seen.floor == 2 && !game.0.world().contains_resource::<Question>());
    game.tap(&[ArrowRight]);
    game.agree();
    assert_eq!((game.run().seen.floor, game.modals()), (3, vec![]));
}

#[test]
fn leaving_an_advancement_with_points_warns_first() {
    let mut game = Game::new(&empty_room());
    game.send(Intent::Play(ProgressView::debug_grant(100)));
    game.tap(&[KeyC, KeyC]);
    assert_eq!(game.modals(), [features::advancement::PANEL, Modal::QUESTION]);
    game.tap(&[Escape]);
    assert_eq!(game.modals(), [features::advancement::PANEL]);
    assert!(ProgressView::of(game.player()).can_advance);
    game.tap(&[Escape]);
    game.agree();
    assert_eq!((game.modals(), ProgressView::of(game.player()).can_advance), (vec![], false));
}

#[test]
fn an_advancement_with_every_point_spent_finishes_without_a_warning() {
    let fields = r#"player: (points: 3, earned: 14), units: {'a': (kind: "ronin", hp: 1)}"#;
    let mut game = Game::new(&walled(&["@a"], fields));
    game.tap(&[ArrowRight, KeyC]);
    game.send(Intent::Play(game.player().list::<Upgrades>()[0].command.clone()));
    assert_eq!(
        (ProgressView::of(game.player()).points, ProgressView::of(game.player()).can_advance),
        (0, true)
    );
    game.tap(&[KeyC]);
    assert_eq!((game.modals(), ProgressView::of(game.player()).can_advance), (vec![], false));
}

#[test]
fn the_gate_of_heaven_leads_to_the_end_screen() {
    let mut game = Game::new(&walled(&["@>"], "floor: 15"));
    game.tap(&[ArrowRight]);
    game.pass(40);
    assert_eq!((game.run().seen.outcome, game.screen()), (Outcome::Won, Screen::GameOver));
}
