//! Work that is done after something has happened to a unit, for whoever wants to answer it.
//!
//! These run in the midst of other work, so a stage must not move or hurt anyone.

use engine::prelude::*;

use crate::Status;

/// The priority at which triggers hear of each.
pub const TRIGGERS: i32 = 0;

/// A unit has a new [`Sheet`](crate::Sheet).
pub struct Refreshed(pub Entity);

/// A unit has regained this much health.
pub struct Healed(pub Entity, pub i32);

/// A unit has taken a step of its own.
pub struct Stepped(pub Entity);

/// A unit that could have acted has let its action pass.
pub struct Waited(pub Entity);

/// A unit has gained a dose of a status.
pub struct StatusGained {
    /// Who.
    pub unit: Entity,
    /// Whose effect gave it.
    pub giver: Option<Entity>,
    /// Which.
    pub status: Id<Status>,
    /// The turns or stacks of the dose.
    pub amount: u32,
}

/// A unit's status has run out, or was ended.
pub struct StatusEnded {
    /// Whose.
    pub unit: Entity,
    /// Which.
    pub status: Id<Status>,
    /// Whether a cure ended it.
    pub cured: bool,
}
