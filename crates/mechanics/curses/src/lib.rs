//! The generic curses: their tactics, and the groups that they come in.

use engine::prelude::*;

/// Adds them.
pub fn plugin(_app: &mut App) {}
