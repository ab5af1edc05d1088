//! The system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers, Ui};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Clipboard { open: arboard::Clipboard::new, held: None });
}

/// Opened on first use, and then kept: under X11 what was copied lasts only as long as it does.
#[derive(Resource)]
pub struct Clipboard {
    open: fn() -> Result<arboard::Clipboard, arboard::Error>,
    held: Option<arboard::Clipboard>,
}

impl Clipboard {
    /// One that never opens, so that tests leave the developer's own alone.
    pub fn absent() -> Self {
        Self { open: || Err(arboard::Error::ClipboardNotSupported), held: None }
    }

    /// Puts text on it.
    pub fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        self.system()?.set_text(text)
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let system = self.held.take().map_or_else(self.open, Ok)?;
        Ok(self.held.insert(system))
    }
}

/// Pasting into a text field.
#[derive(SystemParam)]
pub struct Paste<'w> {
    clipboard: ResMut<'w, Clipboard>,
    keys: Res<'w, ButtonInput<KeyCode>>,
}

impl Paste<'_> {
    /// Makes Ctrl or Command with V paste, and with A select all, in the field that is added next.
    pub fn offer(&mut self, ui: &Ui) {
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        const COMMAND: [KeyCode; 4] = [ControlLeft, ControlRight, SuperLeft, SuperRight];
        // egui misses a modifier that is let go within the frame, and would type the letter.
        let held = self.keys.any_pressed(COMMAND) || self.keys.any_just_released(COMMAND);
        let letter = |key: &Key| ui.input(|input| input.key_pressed(*key) && !input.modifiers.alt);
        let meant = match [Key::V, Key::A].into_iter().find(letter).filter(|_| held) {
            None => return,
            Some(Key::V) => {
                let text = self.clipboard.system().and_then(|system| system.get_text());
                text.ok().map(|text| Event::Paste(text.trim().into()))
            }
            Some(key) => Some(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::COMMAND,
            }),
        };
        ui.input_mut(|input| {
            input.events.retain(|event| !matches!(event, Event::Text(_)));
            input.events.extend(meant);
        });
    }
}
