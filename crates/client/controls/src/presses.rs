//! Turns every press into its action, in the order in which they happened.
//!
//! leafwing's `ActionState` samples once a frame: it loses a quick tap, and the order of two. So
//! presses come from the window's own stream of events, and are looked up in the input map.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use leafwing_input_manager::prelude::*;
use session::{MapProjection, MapViewport, Modals, Phase, ViewChange};

use crate::action::{Action, Performer};
use crate::bindings::{SYMBOLS, bound_to};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<KeyPressed>().add_systems(Update, read_presses.in_set(Phase::Input));
}

/// With one of these held, a key belongs to the desktop: Alt+Tab must not change the target.
const SHORTCUT_MODIFIERS: [KeyCode; 5] = [
    KeyCode::AltLeft,
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];

/// A bound key went down.
#[derive(Message)]
pub(crate) struct KeyPressed(pub(crate) Action);

/// What the mouse was doing at the event being read.
#[derive(Default)]
pub(crate) struct Mouse {
    position: Option<Vec2>,
    panning: bool,
    /// Notches not yet acted on, upward. A touchpad gives parts of one.
    scrolled: f32,
}

impl Mouse {
    fn scroll(&mut self, wheel: &MouseWheel) {
        self.scrolled += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
        };
    }

    /// At most one notch for each frame, so that a flick does not run through every zoom.
    fn take_notch(&mut self) -> Option<MouseScrollDirection> {
        (self.scrolled.abs() >= 1.0).then(|| match std::mem::take(&mut self.scrolled) {
            0.0.. => MouseScrollDirection::UP,
            _ => MouseScrollDirection::DOWN,
        })
    }
}

pub(crate) fn read_presses(
    mut events: MessageReader<WindowEvent>,
    map: Single<&InputMap<Action>>,
    held: Res<ButtonInput<KeyCode>>,
    viewport: Res<MapViewport>,
    projection: Res<MapProjection>,
    modals: Res<Modals>,
    mut mouse: Local<Mouse>,
    mut performer: Performer,
    mut pressed: MessageWriter<KeyPressed>,
) {
    let pointer_free = !viewport.pointer_taken && modals.0.is_empty();
    for event in events.read() {
        let pointed = mouse.position.filter(|_| pointer_free).and_then(|at| projection.tile_at(at));
        match event {
            WindowEvent::KeyboardInput(key) if !viewport.keyboard_taken => {
                if let Some(action) = action_of(key, &map, held.any_pressed(SHORTCUT_MODIFIERS)) {
                    let running = held.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
                    let action = match action {
                        Action::Step(direction) if running => Action::Run(direction),
                        action => action,
                    };
                    performer.perform(action, pointed);
                    pressed.write(KeyPressed(action));
                } else if key.state.is_pressed() && !key.repeat {
                    performer.perform(Action::Interrupt, None);
                }
            }
            WindowEvent::MouseButtonInput(click) => {
                let on_map = click.state.is_pressed() && pointed.is_some();
                match bound_to(&map, &click.button) {
                    Some(Action::Pan) => mouse.panning = on_map,
                    Some(action) if on_map => performer.perform(action, pointed),
                    _ => {}
                }
            }
            WindowEvent::MouseWheel(wheel) if pointed.is_some() => mouse.scroll(wheel),
            WindowEvent::CursorMoved(motion) => {
                let before = mouse.position.replace(motion.position);
                if let Some(before) = before.filter(|_| mouse.panning) {
                    performer.change_view(ViewChange::Pan(motion.position - before));
                }
            }
            WindowEvent::WindowFocused(_) => mouse.panning = false,
            _ => {}
        }
    }
    if let Some(action) = mouse.take_notch().and_then(|way| bound_to(&map, &way)) {
        performer.perform(action, None);
    }
}

/// The system's own key repeat is ignored, because ours knows when to stop.
fn action_of(key: &KeyboardInput, map: &InputMap<Action>, in_shortcut: bool) -> Option<Action> {
    if !key.state.is_pressed() || key.repeat {
        return None;
    }
    let typed = match &key.logical_key {
        Key::Character(text) => SYMBOLS.iter().find(|(symbol, _)| *symbol == text.as_str()),
        // Many layouts type a backtick as an accent that waits for its letter.
        Key::Dead(Some(accent)) => SYMBOLS.iter().find(|(symbol, _)| symbol.starts_with(*accent)),
        _ => None,
    };
    let by_position = bound_to(map, &key.key_code).filter(|_| !in_shortcut);
    by_position.or(typed.map(|&(_, action)| action))
}
