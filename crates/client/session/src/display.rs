//! How the map of the run is shown.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::{Additions, Settings};

/// A feature adds this to have the run laid out as on a terminal: in ASCII until the player asks for
/// tiles, with the whole floor in view, the messages above it and a status line below.
pub struct Terminal {
    /// The `land` of the moods that its floors take.
    pub mood: &'static str,
}

impl Terminal {
    /// That of the run, if it has one.
    pub fn of(additions: &Additions) -> Option<&Self> {
        additions.all().first()
    }
}

/// What the run and the settings together ask of the map.
#[derive(SystemParam)]
pub struct MapDisplay<'w> {
    settings: Res<'w, Settings>,
    additions: Res<'w, Additions>,
}

impl MapDisplay<'_> {
    /// Whether it is drawn in glyphs.
    pub fn is_ascii(&self) -> bool {
        if self.is_terminal() { self.settings.terminal_ascii } else { self.settings.ascii }
    }

    /// Whether the run is laid out as a [`Terminal`].
    pub fn is_terminal(&self) -> bool {
        Terminal::of(&self.additions).is_some()
    }
}
