//! Short scenes with choices.

use engine::prelude::*;

/// Adds them.
pub fn plugin(_app: &mut App) {}
