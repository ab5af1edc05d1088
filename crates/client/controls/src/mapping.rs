//! The adapter for leafwing, whose input maps say which action a press is.
//!
//! leafwing samples its inputs once a frame, which loses a quick tap and the order of two. So each
//! press from the window's own stream of events is put to the map by itself.

use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::clashing_inputs::BasicInputs;
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::user_input::gamepad::SpecificGamepadButton;
use leafwing_input_manager::user_input::updating::CentralInputStore;
use serde::{Deserialize, Serialize};

use crate::{Action, Device};

/// An action's place in the [`Keymap`](crate::Keymap).
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ActionIndex(pub usize);

/// A key by its [name](crate::key_names), which follows the keyboard's layout. leafwing's own keys
/// go only by their place.
#[derive(Reflect, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct NamedKey(String);

impl UserInput for NamedKey {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        BasicInputs::Simple(Box::new(self.clone()))
    }
}

impl Buttonlike for NamedKey {
    fn get_pressed(&self, store: &CentralInputStore, _: Entity) -> Option<bool> {
        store.pressed(self)
    }
}

/// The buttons that give the others a second meaning.
pub(crate) const LAYERS: [(GamepadButton, &str); 3] = [
    (GamepadButton::LeftTrigger, "LB"),
    (GamepadButton::RightTrigger, "RB"),
    (GamepadButton::LeftTrigger2, "LT"),
];

pub(crate) const NAMES: [(GamepadButton, &str); 12] = [
    (GamepadButton::South, "A"),
    (GamepadButton::East, "B"),
    (GamepadButton::West, "X"),
    (GamepadButton::North, "Y"),
    (GamepadButton::Select, "View"),
    (GamepadButton::Start, "Start"),
    (GamepadButton::LeftThumb, "LS"),
    (GamepadButton::RightThumb, "RS"),
    (GamepadButton::DPadUp, "Up"),
    (GamepadButton::DPadDown, "Down"),
    (GamepadButton::DPadLeft, "Left"),
    (GamepadButton::DPadRight, "Right"),
];

/// The map of one device. A name that stands for no button is passed over.
pub(crate) fn input_map(actions: &[Action], device: Device) -> InputMap<ActionIndex> {
    let button = |name| LAYERS.iter().chain(&NAMES).find(|it| it.1 == name).map(|it| it.0);
    let mut map = InputMap::default();
    for (index, action) in actions.iter().enumerate() {
        for name in action.on(device) {
            match (device, Option::<Vec<_>>::from_iter(name.split('+').map(button)).as_deref()) {
                (Device::Keyboard, _) => _ = map.insert(ActionIndex(index), NamedKey(name.clone())),
                (Device::Pad, Some(&[only])) => _ = map.insert(ActionIndex(index), only),
                (Device::Pad, Some(chord)) => {
                    _ = map.insert(ActionIndex(index), ButtonlikeChord::new(chord.iter().copied()))
                }
                (Device::Pad, None) => {}
            }
        }
    }
    map
}

/// What is down at the moment of one press.
#[derive(Default)]
pub(crate) struct Press(CentralInputStore);

impl Press {
    pub fn of(inputs: impl IntoIterator<Item = impl Buttonlike>) -> Self {
        let mut store = CentralInputStore::default();
        inputs
            .into_iter()
            .for_each(|it| store.update_buttonlike(it, ButtonValue::from_pressed(true)));
        Self(store)
    }

    pub fn of_key(name: &str) -> Self {
        Self::of([NamedKey(name.into())])
    }

    /// All gamepads count as one, which leafwing takes for the absent gamepad.
    pub fn of_buttons(buttons: impl IntoIterator<Item = GamepadButton>) -> Self {
        Self::of(
            buttons
                .into_iter()
                .map(|button| SpecificGamepadButton::new(Entity::PLACEHOLDER, button)),
        )
    }

    pub fn of_wheel(upward: f32) -> Self {
        let mut store = CentralInputStore::default();
        store.update_dualaxislike(MouseScroll::default(), Vec2::Y * upward);
        Self(store)
    }

    /// Its action. A chord wins over its last button alone.
    pub fn action<A: Actionlike + Ord>(&self, map: &InputMap<A>) -> Option<A> {
        let states = map.process_actions(None, &self.0, ClashStrategy::PrioritizeLongest);
        states.keys().filter(|action| states.pressed(action)).min().cloned()
    }
}
