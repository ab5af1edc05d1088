//! What its parts do, as numbers that a bot can weigh.

use combat::Quality;

/// The percentage of its bearer's steps that go astray.
pub static STRAYS: Quality = Quality::new("strays");
/// The percentage of what armour stops that each stack of it lets through.
pub static CORRODES: Quality = Quality::new("corrodes");
