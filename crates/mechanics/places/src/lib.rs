//! Doors, water, fire and set-piece rooms.

use engine::prelude::*;

/// Adds them.
pub fn plugin(_app: &mut App) {}
