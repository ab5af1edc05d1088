//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// Whether a strike that its bearer survives splits it in two.
pub static SPLITS: Quality = Quality::new("splits");
