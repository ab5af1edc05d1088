//! A gamepad in the tower, through the events that its driver would send.

use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use rules::Pos;
use session::KeyNames;

use crate::game::{DUMMY, Game, empty_room, walled};

struct Pad(Game, Entity);

impl Pad {
    fn new(scenario: &str) -> Self {
        let mut game = Game::new(scenario);
        let pad = game.0.world_mut().spawn(Gamepad::default()).id();
        Self(game, pad)
    }

    fn set(&mut self, button: GamepadButton, value: f32, frames: u32) {
        let event = RawGamepadButtonChangedEvent::new(self.1, button, value);
        self.0.0.world_mut().write_message(RawGamepadEvent::Button(event));
        self.0.pass(frames);
    }

    /// Presses the buttons in order and lets go, within one frame.
    fn chord(&mut self, buttons: &[GamepadButton]) {
        for value in [1.0, 0.0] {
            buttons.iter().for_each(|&button| self.set(button, value, 0));
        }
        self.0.pass(1);
    }

    fn lean(&mut self, x: f32, y: f32, frames: u32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(self.1, axis, value);
            self.0.0.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        self.0.pass(frames);
    }

    fn progress(&self) -> (u64, Pos) {
        (self.0.turn(), self.0.player().unit.pos)
    }
}

#[test]
fn an_uneven_diagonal_is_one_step() {
    let mut pad = Pad::new(&empty_room());
    pad.set(DPadRight, 1.0, 1);
    pad.set(DPadDown, 1.0, 3);
    pad.set(DPadRight, 0.0, 2);
    pad.set(DPadDown, 0.0, 10);
    assert_eq!(pad.progress(), (1, Pos::new(2, 2)));
    pad.chord(&[DPadUp]);
    assert_eq!(pad.progress(), (2, Pos::new(2, 1)));
}

#[test]
fn the_stick_ignores_drift_and_stops_at_a_new_enemy_until_it_is_let_go() {
    let mut pad = Pad::new(&walled(&["@...........a"], &format!("units: {{'a': {DUMMY}}}")));
    pad.lean(0.3, 0.2, 20);
    assert_eq!(pad.0.turn(), 0);
    pad.lean(0.9, 0.2, 40);
    pad.lean(0.7, 0.7, 20);
    assert_eq!(pad.progress(), (4, Pos::new(5, 1)));
    pad.lean(0.0, 0.0, 1);
    pad.lean(-1.0, 0.0, 4);
    assert_eq!(pad.progress(), (5, Pos::new(4, 1)));
}

#[test]
fn the_shoulders_reach_abilities_and_panels() {
    let mut pad = Pad::new(&walled(&["@.a"], &format!("units: {{'a': {DUMMY}}}")));
    pad.chord(&[RightTrigger, South]);
    assert!(pad.0.aim().is_some());
    pad.chord(&[South]);
    pad.chord(&[West]);
    pad.chord(&[LeftTrigger2, DPadUp]);
    assert_eq!((pad.progress(), pad.0.aim()), ((2, Pos::new(1, 1)), None));
    pad.chord(&[LeftTrigger2, South]);
    assert_eq!(pad.0.modals(), [features::items::PANEL]);
    pad.chord(&[East]);
    assert_eq!(pad.0.modals(), []);
}

#[test]
fn labels_name_the_device_that_was_used_last() {
    let mut pad = Pad::new(&empty_room());
    let explore = |game: &Game| game.0.world().resource::<KeyNames>().of("explore").to_owned();
    pad.chord(&[West]);
    assert_eq!(explore(&pad.0), "Y");
    pad.0.tap(&[KeyCode::Space]);
    assert_eq!(explore(&pad.0), "O");
}

#[test]
fn the_window_polls_only_while_a_gamepad_is_connected() {
    let mode = |game: &Game| game.0.world().resource::<WinitSettings>().focused_mode;
    let mut pad = Pad::new(&empty_room());
    let asleep = mode(&pad.0);
    pad.0.pass(1);
    assert_ne!(mode(&pad.0), asleep);
    pad.0.0.world_mut().despawn(pad.1);
    pad.0.pass(1);
    assert_eq!(mode(&pad.0), asleep);
}
