//! The system's clipboard.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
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
    #[cfg(test)]
    pub fn absent() -> Self {
        Self { open: || Err(arboard::Error::ClipboardNotSupported), held: None }
    }

    /// Puts text on it.
    pub fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        self.system()?.set_text(text)
    }

    /// The text on it.
    pub fn paste(&mut self) -> Option<String> {
        self.system().ok()?.get_text().ok()
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let system = self.held.take().map_or_else(self.open, Ok)?;
        Ok(self.held.insert(system))
    }
}
