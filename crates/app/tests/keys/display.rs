//! Changing between tiles and ASCII.

use bevy::prelude::KeyCode::*;
use controls::{Bindings, Device};
use session::{MapViewport, Settings};
use storage::{Recording, Store};
use viewer::Viewer;

use crate::game::{DUMMY, Game, empty_room, walled};
use crate::saving::launch;

fn settings(game: &Game) -> Settings {
    *game.0.world().resource()
}

#[test]
fn the_key_takes_no_turn_and_leaves_an_aim_as_it_is() {
    let mut game = Game::new(&walled(&["@.a"], &format!("units: {{'a': {DUMMY}}}")));
    game.tap(&[Digit1]);
    let aim = game.aim();
    assert!(aim.is_some() && !settings(&game).ascii);
    game.tap(&[F4]);
    assert_eq!((settings(&game).ascii, game.turn(), game.aim()), (true, 0, aim));
    game.hold(F4, 30);
    assert!(!settings(&game).ascii);
}

#[test]
fn it_works_under_a_panel_and_while_a_text_field_has_the_keyboard() {
    let mut game = Game::new(&empty_room());
    game.tap(&[KeyI, F4]);
    assert_eq!((settings(&game).ascii, game.modals()), (true, vec![features::items::PANEL]));
    game.0.world_mut().resource_mut::<MapViewport>().keyboard_taken = true;
    game.tap(&[F4]);
    assert!(!settings(&game).ascii);
}

#[test]
fn a_recording_plays_on_through_it() {
    let mut game = Game::new(&empty_room());
    let frozen = include_bytes!("../../../storage/tests/fixtures/v1.replay");
    viewer::watch(game.0.world_mut(), Recording::read(&frozen[..]).expect("a whole recording"));
    game.pass(1);
    game.tap(&[F4]);
    assert!(settings(&game).ascii && game.0.world().resource::<Viewer>().is_playing());
}

#[test]
fn it_can_be_rebound() {
    let mut game = Game::new(&empty_room());
    let mut bindings = game.0.world_mut().resource_mut::<Bindings>();
    bindings.set("display", Device::Keyboard, vec!["F9".into()]);
    game.tap(&[F4]);
    assert!(!settings(&game).ascii);
    game.tap(&[F9]);
    assert!(settings(&game).ascii);
}

#[test]
fn settings_from_before_it_open_in_tiles_and_the_choice_outlives_the_launch() {
    let folder = tempfile::tempdir().unwrap();
    let old = r#"{"music":15,"reduced_motion":true,"palette":"tritanopia"}"#;
    Store::open(folder.path()).set_setting("settings", old).unwrap();
    let mut game = launch(&folder);
    assert_eq!((settings(&game).music, settings(&game).ascii), (15, false));
    game.tap(&[F4]);
    drop(game);

    let game = launch(&folder);
    assert_eq!((settings(&game).music, settings(&game).ascii), (15, true));
}
