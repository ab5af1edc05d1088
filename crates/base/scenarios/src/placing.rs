//! Units and items that are put on the floor by hand.

use combat::Creature;
use engine::Dice;
use engine::prelude::*;

/// Work done on a unit that a scenario or a debug command has put on the floor.
pub struct Placed {
    /// The unit.
    pub unit: Entity,
    /// For a debug command, the Power that it gave and the dice for the rest. A scenario has fields.
    pub power: Option<(u32, Dice)>,
}

impl Placed {
    /// It is given its Power.
    pub const EMPOWER: i32 = 0;
    /// It is given a master.
    pub const ADOPT: i32 = 100;
}

/// How a kind of creature stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// It does not.
    Ordinary,
    /// It is one of a kind.
    Unique,
    /// It takes a Power.
    Boss,
}

/// How does this kind of creature stand out?
pub struct ClassOf(pub Id<Creature>, pub Class);

impl ClassOf {
    /// Answers that know it for one of a kind.
    pub const UNIQUES: i32 = 0;
    /// Answers that know it for a boss.
    pub const BOSSES: i32 = 100;
}

/// Is this tile ground that has yet to be found? A scenario may put items there.
pub struct Hidden(pub Pos, pub bool);

impl Hidden {
    /// Answers that know of secret rooms.
    pub const SECRETS: i32 = 0;
}
