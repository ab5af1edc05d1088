//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// Whether nothing harms its bearer while any unit that [veils](VEILS) lives.
pub static UNTOUCHABLE: Quality = Quality::new("untouchable");
/// Whether its bearer keeps another [untouchable](UNTOUCHABLE).
pub static VEILS: Quality = Quality::new("veils");
