//! Which enemies are out of the ordinary.

use engine::prelude::*;

/// How much a unit matters to its floor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// One of many.
    Ordinary,
    /// It belongs to an elite.
    Minion,
    /// A fight of its own, such as a boss.
    Elite,
}

/// What is this unit's rank? It begins as ordinary, and answers only raise it.
pub struct RankOf(pub Entity, pub Rank);

impl RankOf {
    /// Minions are named first, so that an elite's rank stands.
    pub const MINIONS: i32 = 0;
    /// Each mechanic that has elites names its own.
    pub const ELITES: i32 = 10;
}

fn rank(world: &World, unit: Entity) -> Rank {
    ask(world, RankOf(unit, Rank::Ordinary)).1
}

/// Whether a unit is a fight of its own, such as a boss.
pub fn is_elite(world: &World, unit: Entity) -> bool {
    rank(world, unit) == Rank::Elite
}

/// Whether a unit is an enemy that is no elite, and belongs to none.
pub fn is_ordinary(world: &World, unit: Entity) -> bool {
    world.side_of(unit) == Side::Enemy && rank(world, unit) == Rank::Ordinary
}
