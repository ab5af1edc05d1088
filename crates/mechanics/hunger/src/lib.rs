//! Food, and what comes of going without.

use engine::prelude::*;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[];
