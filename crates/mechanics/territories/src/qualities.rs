//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// The most that its bearer can lose in a turn, as a percentage of its health; 0 for no limit.
pub static RESOLVE: Quality = Quality::new("resolve");
