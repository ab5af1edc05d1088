//! A game to press keys in, and the rooms that it is played in.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{ExitCondition, WindowEvent};
use clap::Parser;
use launch::GameFlags;
use orders::Aiming;
use rules::{Aim, PlayerView};
use session::{Intent, Lobby, Modal, Modals, Run, Screen};

const FRAME: Duration = Duration::from_millis(50);

pub const DUMMY: &str = r#"(kind: "ronin", inert: true)"#;

/// A scenario of these rows inside a wall, with more fields after the map.
pub fn walled(rows: &[&str], fields: &str) -> String {
    let wall = "#".repeat(rows[0].len() + 2);
    let rows: String = rows.iter().map(|row| format!("\"#{row}#\", ")).collect();
    format!("(map: [{wall:?}, {rows}{wall:?}], {fields})")
}

pub fn empty_room() -> String {
    walled(&["@...", "...."], "")
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
}

/// The game with no window.
pub struct Game(pub App);

impl Game {
    pub fn new(scenario: &str) -> Self {
        Self::under("classic", scenario)
    }

    pub fn under(ruleset: &str, scenario: &str) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let path = folder.path().join("scenario.ron");
        std::fs::write(&path, scenario).expect("a writable folder");
        let flags = Flags::parse_from([
            "cursedrl",
            "--ruleset",
            ruleset,
            "--scenario",
            &path.to_string_lossy(),
        ])
        .game;
        let rules = flags.rules().expect("the built-in rules");

        let mut app = App::new();
        app.insert_resource(Run::new(flags.start(&rules).expect("a valid scenario").0))
            .insert_resource(Lobby::new(rules, flags.setup().expect("valid flags")));
        Self::around(app)
    }

    /// Adds the plugins to an app that has a run and a lobby.
    pub fn around(mut app: App) -> Self {
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, no_window))
            .add_plugins(cursedrl::interface)
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Playing);
        app.update();
        Self(app)
    }

    /// Presses and releases each key, all within one frame.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.report(key, ButtonState::Pressed);
            self.report(key, ButtonState::Released);
        }
        self.pass(1);
    }

    /// Types a character on a key that is bound to nothing, as another layout would.
    pub fn type_symbol(&mut self, logical_key: Key) {
        self.report_as(KeyCode::IntlBackslash, logical_key, ButtonState::Pressed);
        self.report(KeyCode::IntlBackslash, ButtonState::Released);
        self.pass(1);
    }

    pub fn hold(&mut self, key: KeyCode, frames: u32) {
        self.report(key, ButtonState::Pressed);
        self.pass(frames);
        self.report(key, ButtonState::Released);
        self.pass(1);
    }

    pub fn report(&mut self, key_code: KeyCode, state: ButtonState) {
        self.report_as(key_code, Key::Unidentified(NativeKey::Unidentified), state);
    }

    /// Tells of a key in both of the ways that the real window does.
    pub fn report_as(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let input = KeyboardInput {
            key_code,
            state,
            logical_key,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.0.world_mut().write_message(input.clone());
        self.0.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }

    pub fn send(&mut self, intent: Intent) {
        self.0.world_mut().write_message(intent);
        self.pass(1);
    }

    pub fn pass(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.0.update());
    }

    /// Leaves the keys alone for as long as it takes to read a prompt.
    pub fn pause(&mut self) {
        self.pass(20);
    }

    /// Reads the question that is being asked, and says yes.
    pub fn agree(&mut self) {
        assert!(!self.modals().is_empty(), "nothing is asked");
        self.pause();
        self.tap(&[KeyCode::Enter]);
    }

    pub fn keymap(
        &self,
        bindings: &controls::Bindings,
        abilities: &[rules::AbilityView],
    ) -> controls::Keymap {
        controls::Keymap::new(
            bindings,
            &self.0.world().resource::<controls::AddedActions>().0,
            abilities,
        )
    }

    pub fn run(&self) -> &Run {
        self.0.world().resource()
    }

    pub fn player(&self) -> &PlayerView {
        &self.run().seen.player
    }

    pub fn turn(&self) -> u64 {
        self.run().seen.turn
    }

    pub fn aim(&self) -> Option<Aim> {
        self.0.world().get_resource::<Aiming>().map(|aiming| aiming.aim)
    }

    pub fn modals(&self) -> Vec<Modal> {
        self.0.world().resource::<Modals>().0.clone()
    }

    pub fn screen(&self) -> Screen {
        *self.0.world().resource::<State<Screen>>().get()
    }
}
