//! Turns every press of a key into its action, in the order in which they happened.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use orders::take_stairs;
use session::{Intent, Keys, MapViewport, Modal, Screen};

use crate::action::Effect;
use crate::dispatcher::{ActionDispatcher, Mode};
use crate::key_names::{Modifiers, names};
use crate::mapping::Press;
use crate::reading::Reading;
use crate::rebinding::Listener;
use crate::repeat::{Held, Source};
use crate::{Device, Keymap, MenuInput};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Reading::Keyboard));
}

/// A text field takes this long to appear and claim the keyboard, after the press that opens it.
const FRAMES_TO_FOCUS: u8 = 4;

/// How far PgUp and PgDn scroll, in points.
const PAGE: f32 = 240.0;

/// These take a scene's choices. The number pad does not, since one who walks with it would choose
/// by accident.
const CHOICE_KEYS: [KeyCode; 6] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6]
};

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    viewport: Res<MapViewport>,
    mut modifiers: Local<Modifiers>,
    mut field_due: Local<u8>,
    mut listener: Listener,
    mut held: ResMut<Held>,
    mut dispatcher: ActionDispatcher,
) {
    *field_due = if dispatcher.is_covered() { field_due.saturating_sub(1) } else { 0 };
    modifiers.begin_frame();
    let in_main_menu = dispatcher.screen() == Screen::MainMenu;
    for event in events.read() {
        let key = match event {
            WindowEvent::KeyboardInput(key) => key,
            WindowEvent::WindowFocused(window) if !window.focused => {
                *modifiers = default();
                held.let_go();
                continue;
            }
            WindowEvent::MouseButtonInput(_) if in_main_menu => {
                *field_due = FRAMES_TO_FOCUS;
                continue;
            }
            _ => continue,
        };
        let is_modifier = modifiers.follow(key);
        if !key.state.is_pressed() {
            held.release(Source::Key(key.key_code));
            continue;
        }
        dispatcher.use_device(Device::Keyboard);
        let names = if is_modifier { Vec::new() } else { names(key, &modifiers, &listener.keymap) };
        let name = names.first().map_or("", String::as_str);
        if !key.repeat && !name.is_empty() && listener.take(Device::Keyboard, name) {
            continue;
        }

        let is_text = matches!(key.logical_key, Key::Character(_) | Key::Dead(_));
        let may_type = *field_due > 0
            || dispatcher.screen() == Screen::Creation && dispatcher.top_modal().is_none()
            || dispatcher.top_modal().is_some_and(|top| top.keys == Keys::Typing);
        if viewport.keyboard_taken && (is_text || name == "Space") {
            dispatcher.leave_focus();
            continue;
        }
        if in_main_menu && matches!(name, "Enter" | "Space") {
            *field_due = FRAMES_TO_FOCUS;
        }
        if let Some(index) = choice(key.key_code, name, dispatcher.top_modal()) {
            if !key.repeat {
                dispatcher.send(Intent::Choose(index));
            }
            continue;
        }
        if let Some(input) = menu_input(name, modifiers.shift(), &dispatcher) {
            if !key.repeat || input != MenuInput::Press {
                dispatcher.navigate(input);
            }
            continue;
        }
        let bound = names
            .iter()
            .find_map(|name| listener.keymap.effect_of(Device::Keyboard, &Press::of_key(name)));
        let closes = name == Keymap::ESCAPE && dispatcher.top_modal().is_some();
        let passes_field = closes || matches!(bound, Some(Effect::Display));
        // The system's own key repeat is ignored, because ours knows when to stop.
        if key.repeat || viewport.keyboard_taken && !passes_field || is_text && may_type {
            continue;
        }

        let action = match bound {
            Some(Effect::Step(direction)) if modifiers.shift_for(key) => Effect::Run(direction),
            Some(Effect::Stairs) if name == ">" => Effect::Send(take_stairs(1)),
            Some(Effect::Stairs) if name == "<" => Effect::Send(take_stairs(-1)),
            Some(action) => action,
            None => {
                dispatcher.send(Intent::Interrupt);
                continue;
            }
        };
        if matches!(&action, Effect::Send(Intent::Open(modal)) if modal.keys == Keys::Typing) {
            *field_due = FRAMES_TO_FOCUS;
        }
        dispatcher.perform(action.clone());
        held.press(Source::Key(key.key_code), action, &dispatcher);
    }
}

/// The choice that a key stands for in a scene, or in a picker. A picker's are letters, so that the
/// digit which opened it chooses nothing if it is pressed twice.
fn choice(code: KeyCode, name: &str, modal: Option<Modal>) -> Option<usize> {
    match (modal?.keys, name.as_bytes()) {
        (Keys::Digits, _) => CHOICE_KEYS.iter().position(|&key| key == code),
        (Keys::Letters, &[letter @ b'A'..=b'Z']) => Some(usize::from(letter - b'A')),
        _ => None,
    }
}

/// These keys work the menus however the game's are bound. The arrows never do.
fn menu_input(name: &str, shift: bool, dispatcher: &ActionDispatcher) -> Option<MenuInput> {
    if dispatcher.mode() != Mode::Menu {
        return None;
    }
    match name {
        "Tab" if shift => Some(MenuInput::Previous),
        "Tab" => Some(MenuInput::Next),
        // The manual turns its own pages.
        "PgUp" | "PgDn" if dispatcher.top_modal() == Some(Modal::MANUAL) => None,
        "PgUp" => Some(MenuInput::Scroll(-PAGE)),
        "PgDn" => Some(MenuInput::Scroll(PAGE)),
        "Enter" | "Space" if dispatcher.has_focus() => Some(MenuInput::Press),
        _ => None,
    }
}
