//! What a press of a key is called, whatever the keyboard's layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::Keymap;

/// The modifiers that are down.
#[derive(Default)]
pub(crate) struct Modifiers {
    held: Vec<KeyCode>,
    /// Whether Shift was let go by the last event of this frame, and by the one before.
    shift_let_go: [bool; 2],
}

impl Modifiers {
    pub(crate) fn begin_frame(&mut self) {
        self.shift_let_go = [false; 2];
    }

    /// Keeps up with a key, and says whether it is a modifier.
    pub(crate) fn follow(&mut self, key: &KeyboardInput) -> bool {
        use KeyCode::*;
        let code = if key.logical_key == Key::AltGraph { AltRight } else { key.key_code };
        let all = [
            ShiftLeft,
            ShiftRight,
            ControlLeft,
            ControlRight,
            AltLeft,
            AltRight,
            SuperLeft,
            SuperRight,
        ];
        let lets_go = matches!(code, ShiftLeft | ShiftRight) && !key.state.is_pressed();
        self.shift_let_go = [lets_go, self.shift_let_go[0]];
        self.held.retain(|&held| held != code);
        if all.contains(&code) && key.state.is_pressed() {
            self.held.push(code);
        }
        all.contains(&code)
    }

    pub(crate) fn shift(&self) -> bool {
        self.any([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Whether Shift is down for the key that was followed last. With NumLock on, Windows reports
    /// Shift with a digit of the numpad as Shift let go, and then that key without its digit.
    pub(crate) fn shift_for(&self, key: &KeyboardInput) -> bool {
        let is_numpad = place(key.key_code).is_some_and(|it| it.starts_with("Num "));
        let types = matches!(key.logical_key, Key::Character(_));
        self.shift() || (self.shift_let_go[1] && is_numpad && !types)
    }

    /// On a Mac either Option key types symbols, as AltGr does elsewhere.
    fn option(&self) -> bool {
        let commands = [KeyCode::SuperLeft, KeyCode::SuperRight];
        self.any([KeyCode::AltLeft]) && !self.any(commands)
    }

    /// Windows reports AltGr as Ctrl with Alt.
    fn alt_gr(&self) -> bool {
        self.any([KeyCode::AltRight]) || self.control() && self.any([KeyCode::AltLeft])
    }

    fn control(&self) -> bool {
        self.any([KeyCode::ControlLeft, KeyCode::ControlRight])
    }

    /// Then a key belongs to the desktop: Alt+Tab must not change the target.
    fn in_shortcut(&self) -> bool {
        self.control() || self.any([KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight])
    }

    fn any<const N: usize>(&self, keys: [KeyCode; N]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }
}

/// The names that a press answers to, the best first.
///
/// Letters and symbols go by what is typed. The numpad, the digits and whatever types no ASCII go
/// by their place on a US keyboard. A digit gives way to a symbol on its key that some action
/// cannot do without, as `-` on AZERTY.
pub(crate) fn names(key: &KeyboardInput, modifiers: &Modifiers, keymap: &Keymap) -> Vec<String> {
    let typed = typed(&key.logical_key);
    let place = place(key.key_code);
    let is_digit = place.as_ref().is_some_and(|it| it.parse::<u8>().is_ok());
    // A letter or a digit means something else with Shift only where an action has it so.
    let plain = if is_digit { &place } else { &typed };
    let shifted = plain
        .as_ref()
        .map(|it| format!("Shift+{it}"))
        .filter(|it| modifiers.shift() && !modifiers.in_shortcut() && keymap.has_key(it));
    let names = if modifiers.alt_gr() || (modifiers.option() && typed != place) {
        [typed.filter(|it| it.chars().all(|sign| sign.is_ascii_punctuation())), None]
    } else if modifiers.in_shortcut() {
        [None, None]
    } else if place.as_ref().is_some_and(|it| it.starts_with("Num ")) {
        [place, None]
    } else if is_digit
        && (modifiers.shift() || typed.as_ref().is_some_and(|it| keymap.depends_on(it)))
    {
        [typed, place]
    } else if is_digit {
        [place, typed]
    } else {
        [typed.or(place), None]
    };
    shifted.into_iter().chain(names.into_iter().flatten()).collect()
}

fn typed(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) if text.len() == 1 && text.chars().all(|it| it.is_ascii_graphic()) => {
            Some(text.to_ascii_uppercase())
        }
        // Many layouts type a backtick as an accent that waits for its letter.
        Key::Dead(Some('`')) => Some("`".into()),
        Key::Escape => Some("Esc".into()),
        _ => None,
    }
}

fn place(code: KeyCode) -> Option<String> {
    use KeyCode::*;
    let name = match code {
        Unidentified(_) | CapsLock | NumLock => return None,
        Escape => "Esc",
        PageUp => "PgUp",
        PageDown => "PgDn",
        NumpadEnter => "Enter",
        NumpadAdd => "+",
        NumpadMultiply => "*",
        NumpadSubtract | Minus => "-",
        Equal => "=",
        Backquote => "`",
        BracketLeft => "[",
        BracketRight => "]",
        Semicolon => ";",
        Quote => "'",
        Comma => ",",
        Period => ".",
        Slash => "/",
        Backslash => "\\",
        _ => {
            let name = format!("{code:?}").replace("Numpad", "Num ");
            let bare = ["Key", "Digit", "Arrow"].iter().find_map(|kind| name.strip_prefix(kind));
            return Some(bare.unwrap_or(&name).into());
        }
    };
    Some(name.into())
}
