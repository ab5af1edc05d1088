//! The controls and the session together, with no window: keys in, a changed run out.

mod abilities;
mod assets;
mod bindings;
mod books;
mod clicks;
mod display;
mod editing;
mod forecasts;
mod game;
mod haste;
mod haunted;
mod items;
mod layouts;
mod looking;
mod opening;
mod pad;
mod panels;
mod questions;
mod rogue;
mod saving;
mod screens;
mod structure;
mod walking;
mod watching;

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy::time::TimeUpdateStrategy;
use rules::{Aim, Direction, Pos};
use session::{Intent, MapViewport, Modal, Screen};

use game::{DUMMY, Game, empty_room, walled};

/// Two Ronin who never act: one to the east, and a nearer one to the south.
fn two_targets(clan: &str) -> String {
    let fields = format!("player: (clan: {clan:?}), units: {{'a': {DUMMY}, 'b': {DUMMY}}}");
    walled(&["@..b", "....", "a..."], &fields)
}

fn beside_a_ronin(health: u32) -> String {
    walled(&["@a"], &format!("player: (hp: {health}), units: {{'a': (kind: \"ronin\")}}"))
}

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let mut game = Game::new(&empty_room());
    // Taken before the steps east, the step west would meet the wall.
    game.tap(&[ArrowRight, ArrowRight, ArrowLeft, Numpad3, Space, Numpad5]);
    assert_eq!((game.turn(), game.run().seen.player.unit.pos), (6, Pos::new(3, 2)));
}

#[test]
fn a_whole_cast_can_be_typed_within_one_frame() {
    let mut game = Game::new(&two_targets("gojo"));
    game.tap(&[Digit1, ArrowRight, Space]);
    let wounded: Vec<_> = game.run().seen.enemies().map(|it| it.hp < it.max_hp).collect();
    assert_eq!((game.turn(), game.aim(), wounded), (1, None, vec![false, true]));
}

#[test]
fn a_line_starts_toward_the_nearest_enemy_and_escape_cancels_it_for_free() {
    let mut game = Game::new(&two_targets("jogo"));
    game.tap(&[Digit1]);
    assert_eq!(game.aim(), Some(Aim::Direction(Direction::South)));
    game.tap(&[PageDown]);
    assert_eq!(game.aim(), Some(Aim::Direction(Direction::SouthEast)));
    game.tap(&[Escape]);
    assert_eq!((game.turn(), game.aim(), game.modals()), (0, None, vec![]));
}

#[test]
fn one_click_aims_and_a_second_casts() {
    let mut game = Game::new(&two_targets("gojo"));
    game.tap(&[Digit1]);
    game.send(Intent::Select(Pos::new(4, 1)));
    assert_eq!((game.turn(), game.aim()), (0, Some(Aim::Tile(Pos::new(4, 1)))));
    game.send(Intent::Select(Pos::new(4, 1)));
    assert_eq!((game.turn(), game.aim()), (1, None));
}

#[test]
fn nothing_is_played_under_a_modal_or_while_typing() {
    let mut game = Game::new(&empty_room());
    game.tap(&[Escape, Space, ArrowRight, F1]);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::PAUSE, Modal::CONTROLS]));
    game.tap(&[Escape, Escape, Space]);
    assert_eq!(game.turn(), 1);
    game.0.world_mut().resource_mut::<MapViewport>().keyboard_taken = true;
    game.tap(&[Space, Escape]);
    assert_eq!((game.turn(), game.modals()), (1, vec![]));
}

#[test]
fn a_refusal_is_logged_once() {
    let mut game = Game::new(&empty_room());
    let before = game.run().log.len();
    game.tap(&[Enter, Enter, Enter]);
    assert_eq!((game.turn(), game.run().log.len()), (0, before + 1));
}

#[test]
fn a_held_key_repeats_until_it_is_released() {
    let mut game = Game::new(&empty_room());
    game.hold(Space, 20);
    let turns = game.turn();
    game.pass(20);
    assert!(turns > 5 && game.turn() == turns);
}

#[test]
fn a_tap_that_wakes_the_window_is_not_taken_for_a_hold() {
    let mut game = Game::new(&empty_room());
    game.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3)));
    game.hold(Space, 3);
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_held_key_stops_at_a_wound_a_wall_or_a_new_enemy() {
    let mut game = Game::new(&beside_a_ronin(30));
    game.hold(Space, 40);
    assert_eq!(game.turn(), 1);

    let mut game = Game::new(&empty_room());
    game.hold(ArrowRight, 40);
    assert_eq!(game.turn(), 4);

    let mut game = Game::new(&walled(&["@...........a"], &format!("units: {{'a': {DUMMY}}}")));
    game.hold(ArrowRight, 40);
    assert_eq!((game.turn(), game.run().seen.enemies().count()), (4, 1));
}

#[test]
fn death_leads_to_game_over_after_a_beat_and_only_then_does_r_restart() {
    let mut game = Game::new(&beside_a_ronin(1));
    game.tap(&[KeyR, Space, Space]);
    game.agree();
    game.pass(5);
    assert_eq!((game.turn(), game.run().is_over(), game.screen()), (1, true, Screen::Playing));
    game.pass(40);
    assert_eq!(game.screen(), Screen::GameOver);
    game.tap(&[KeyR]);
    game.pass(1);
    assert_eq!((game.turn(), game.run().is_over(), game.screen()), (0, false, Screen::Playing));
}
