//! Getting about in the window, and keys that were pressed ahead of what they would meet.

use bevy::prelude::KeyCode::*;
use orders::Walking;
use rules::{Command, Direction, Pos};
use session::{Inspection, Intent, Modal};

use crate::game::{DUMMY, Game, empty_room, walled};

const HALL: [&str; 1] = ["@..............................."];

fn pos(game: &Game) -> Pos {
    game.player().unit.pos
}

fn last_line(game: &Game) -> String {
    game.run().log.back().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_run_is_paced_and_a_key_only_interrupts_it() {
    let mut game = Game::new(&walled(&HALL, ""));
    game.send(Intent::Run(Direction::East));
    game.pass(3);
    assert_eq!(game.turn(), 4);
    game.tap(&[ArrowLeft]);
    game.pass(5);
    assert_eq!((game.turn(), pos(&game).x, last_line(&game)), (4, 5, "You stop.".into()));
}

#[test]
fn a_rest_takes_a_few_frames() {
    let mut game = Game::new(&walled(&HALL, "player: (ce: 0)"));
    game.send(orders::walking::rest());
    game.pass(7);
    assert_eq!((game.turn(), last_line(&game)), (100, "You are fully rested.".into()));
    assert!(!game.0.world().contains_resource::<Walking>());
}

#[test]
fn one_click_inspects_and_a_second_travels() {
    let (mut game, goal) = (Game::new(&walled(&HALL, "")), Pos::new(6, 1));
    game.send(Intent::Select(goal));
    assert_eq!(game.turn(), 0);
    game.send(Intent::Select(goal));
    game.pass(10);
    assert_eq!((pos(&game), game.0.world().resource::<Inspection>().0), (goal, None));
}

#[test]
fn with_an_enemy_in_sight_a_click_takes_one_step_and_then_strikes() {
    let mut game = Game::new(&walled(&["@..a"], &format!("units: {{'a': {DUMMY}}}")));
    for (x, health) in [(2, 20), (3, 20), (3, 15)] {
        game.send(Intent::Travel(Pos::new(4, 1)));
        game.pass(5);
        assert_eq!((pos(&game).x, game.run().seen.units[0].hp), (x, health));
    }
}

#[test]
fn upkeep_is_asked_about_once_and_each_answer_is_obeyed() {
    let asked = || {
        let mut game = Game::new(&walled(&HALL, r#"player: (clan: "zenin")"#));
        game.send(Intent::Play(Command::new("use gyokuken")));
        game.send(orders::walking::explore());
        assert_eq!((game.turn(), game.modals()), (1, vec![orders::walking::UPKEEP]));
        game.pause();
        game
    };
    for (answer, upkeep, moves) in [
        (Intent::Confirm, 0, true),
        (orders::walking::go_anyway(), 5, true),
        (Intent::Back, 5, false),
    ] {
        let mut game = asked();
        game.send(answer);
        game.pass(3);
        assert_eq!((game.player().upkeep, pos(&game).x > 1), (upkeep, moves));
        game.send(Intent::Interrupt);
        game.send(orders::walking::explore());
        assert_eq!(game.modals().is_empty(), moves);
    }
}

#[test]
fn upkeep_is_dismissed_with_no_question_for_one_who_always_wants_that() {
    let mut game = Game::new(&walled(&HALL, r#"player: (clan: "zenin")"#));
    game.0.world_mut().resource_mut::<session::Settings>().always_dismiss_upkeep = true;
    game.send(Intent::Play(Command::new("use gyokuken")));
    game.send(orders::walking::explore());
    game.pass(3);
    assert_eq!((game.modals(), game.player().upkeep, pos(&game).x > 1), (vec![], 0, true));
}

#[test]
fn queued_keys_are_dropped_when_an_enemy_appears() {
    let mut game = Game::new(&walled(&["@..........a"], &format!("units: {{'a': {DUMMY}}}")));
    game.tap(&[ArrowRight; 9]);
    assert_eq!(game.turn(), 3);
    assert!(last_line(&game).contains("ignored"), "{}", last_line(&game));
    game.pause();
    game.tap(&[ArrowRight; 2]);
    assert_eq!(game.turn(), 5);
}

#[test]
fn queued_keys_are_dropped_when_health_drops() {
    let mut game = Game::new(&walled(&["@a"], r#"units: {'a': (kind: "ronin")}"#));
    game.tap(&[Space; 9]);
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_hundred_safe_taps_in_one_frame_are_a_hundred_turns() {
    let mut game = Game::new(&empty_room());
    game.tap(&[ArrowRight, ArrowDown, ArrowLeft, ArrowUp].repeat(25));
    assert_eq!((game.turn(), pos(&game)), (100, Pos::new(1, 1)));
}

#[test]
fn shift_and_an_arrow_within_one_frame_are_a_run() {
    use bevy::input::ButtonState::{Pressed, Released};
    for let_go in [[ArrowRight, ShiftLeft], [ShiftLeft, ArrowRight]] {
        let mut game = Game::new(&walled(&HALL, ""));
        [ShiftLeft, ArrowRight].into_iter().for_each(|key| game.report(key, Pressed));
        let_go.into_iter().for_each(|key| game.report(key, Released));
        game.pass(40);
        assert_eq!(pos(&game).x, 32);
    }
}

#[test]
fn exploring_a_finished_floor_offers_the_known_places() {
    let mut game = Game::new(&walled(&["@..>"], ""));
    game.tap(&[KeyO]);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::DESTINATIONS]));
}
