//! The controls and the session together, with no window: keys in, a changed run out.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{ExitCondition, WindowEvent};
use clap::Parser;
use launch::GameFlags;
use rules::{Aim, Direction, Pos};
use session::{Aiming, Intent, KeyHelp, Lobby, MapViewport, Modal, Modals, Run, Screen};

const FRAME: Duration = Duration::from_millis(50);

const DUMMY: &str = r#"(kind: "ronin", inert: true)"#;

/// A scenario of these rows inside a wall, with more fields after the map.
fn walled(rows: &[&str], fields: &str) -> String {
    let wall = "#".repeat(rows[0].len() + 2);
    let rows: String = rows.iter().map(|row| format!("\"#{row}#\", ")).collect();
    format!("(map: [{wall:?}, {rows}{wall:?}], {fields})")
}

fn empty_room() -> String {
    walled(&["@...", "...."], "")
}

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
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::Pause, Modal::Controls]));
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
    game.pass(5);
    assert_eq!((game.turn(), game.run().is_over(), game.screen()), (1, true, Screen::Playing));
    game.pass(40);
    assert_eq!(game.screen(), Screen::GameOver);
    game.tap(&[KeyR]);
    game.pass(1);
    assert_eq!((game.turn(), game.run().is_over(), game.screen()), (0, false, Screen::Playing));
}

#[test]
fn every_line_of_the_controls_screen_has_a_key() {
    let game = Game::new(&empty_room());
    let lines = &game.0.world().resource::<KeyHelp>().0;
    assert!(lines.iter().all(|line| !line.keys.is_empty()));
    assert!(lines.iter().any(|line| line.keys == ["1"] && line.action.contains("Limitless")));
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
}

struct Game(App);

impl Game {
    fn new(scenario: &str) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let path = folder.path().join("scenario.ron");
        std::fs::write(&path, scenario).expect("a writable folder");
        let flags = Flags::parse_from(["cursedrl".as_ref(), "--scenario".as_ref(), &*path]).game;
        let rules = flags.rules().expect("the built-in rules");

        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.insert_resource(Run::new(flags.start(&rules).expect("a valid scenario")))
            .insert_resource(Lobby { rules, setup: flags.setup().expect("valid flags") })
            .add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, no_window))
            .add_plugins((session::plugin, controls::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Playing);
        app.update();
        Self(app)
    }

    /// Presses and releases each key, all within one frame.
    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.report(key, ButtonState::Pressed);
            self.report(key, ButtonState::Released);
        }
        self.pass(1);
    }

    fn hold(&mut self, key: KeyCode, frames: u32) {
        self.report(key, ButtonState::Pressed);
        self.pass(frames);
        self.report(key, ButtonState::Released);
        self.pass(1);
    }

    /// Tells of a key in both of the ways that the real window does.
    fn report(&mut self, key_code: KeyCode, state: ButtonState) {
        let input = KeyboardInput {
            key_code,
            state,
            logical_key: Key::Unidentified(NativeKey::Unidentified),
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.0.world_mut().write_message(input.clone());
        self.0.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }

    fn send(&mut self, intent: Intent) {
        self.0.world_mut().write_message(intent);
        self.pass(1);
    }

    fn pass(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.0.update());
    }

    fn run(&self) -> &Run {
        self.0.world().resource()
    }

    fn turn(&self) -> u64 {
        self.run().seen.turn
    }

    fn aim(&self) -> Option<Aim> {
        self.0.world().get_resource::<Aiming>().map(|aiming| aiming.aim)
    }

    fn modals(&self) -> Vec<Modal> {
        self.0.world().resource::<Modals>().0.clone()
    }

    fn screen(&self) -> Screen {
        *self.0.world().resource::<State<Screen>>().get()
    }
}
