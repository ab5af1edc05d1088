//! The Weeping Passenger.

use engine::prelude::*;

/// Adds it.
pub fn plugin(_app: &mut App) {}
