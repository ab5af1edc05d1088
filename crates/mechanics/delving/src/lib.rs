//! Floors on a grid, darkness, hidden doors and traps.

use engine::prelude::*;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[];
