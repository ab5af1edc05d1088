//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// Whether it stops a domain's damage.
pub static SHELTER: Quality = Quality::new("shelter");
/// Whether a domain cannot hold its bearer.
pub static FREES: Quality = Quality::new("frees");
