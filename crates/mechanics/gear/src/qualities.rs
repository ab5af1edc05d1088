//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// The percentage of its bearer's health that comes back by itself in 100 turns.
pub static REGENERATES: Quality = Quality::new("knits");
