//! Mahito.

use engine::prelude::*;

/// Adds it.
pub fn plugin(_app: &mut App) {}
