//! How the tower's creatures sleep, wander, arrive and quarrel, and their special attacks.

use engine::prelude::*;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[];
