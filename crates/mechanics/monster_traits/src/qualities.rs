//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// The percentage that its bearer's melee gains for each other enemy beside its target.
pub static FLANKS: Quality = Quality::new("flanks");
/// The radius within which its bearer takes the direct hits meant for its friends.
pub static GUARDS: Quality = Quality::new("guards");
/// The percentage of such a hit that it suffers.
pub static GUARD_TAKES: Quality = Quality::new("guard_takes");
/// The percentage of a technique that it throws back. If this is not 0, it stops all of it.
pub static MIRRORS: Quality = Quality::new("mirrors");
/// The percentage of a melee blow's damage that the striker suffers.
pub static THORNS: Quality = Quality::new("thorns");
