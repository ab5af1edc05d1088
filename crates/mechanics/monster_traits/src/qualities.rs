//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// The radius within which its bearer takes the direct hits meant for its friends.
pub static GUARDS: Quality = Quality::new("guards");
/// The percentage of such a hit that it suffers.
pub static GUARD_TAKES: Quality = Quality::new("guard_takes");
/// The percentage of a technique that it throws back. If this is not 0, it stops all of it.
pub static MIRRORS: Quality = Quality::new("mirrors");
