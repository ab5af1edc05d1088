//! The Hanging Shrine.

use engine::prelude::*;

/// Adds it.
pub fn plugin(_app: &mut App) {}
