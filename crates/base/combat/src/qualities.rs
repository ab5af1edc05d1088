//! What parts do, as numbers, for a reader that cannot read a tooltip.

use engine::prelude::*;

use crate::Stats;

/// What a unit, an item, a status, a trait, a vow or a lasting ability is like. Everything is zero
/// or false unless one of its parts says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Qualities {
    /// The stats that it gives. For a unit, those that it has.
    pub stats: Stats,
    /// The percentage of a direct hit that it takes away.
    pub armour: i32,
    /// The percentage that it adds to Attack.
    pub weapon: i32,
    /// The percentage that it adds to the damage of techniques.
    pub boost: i32,
    /// The percentage of what reinforcement blocks that it throws back.
    pub reflects: i32,
    /// The percentage of its bearer's health that comes back by itself in 100 turns.
    pub knits: i32,
    /// The damage that it adds to each direct hit.
    pub extra_damage: i32,
    /// The damage that its bearer takes each turn, which nothing blocks.
    pub festers: i32,
    /// The most that its bearer can lose in a turn, as a percentage of its health; 0 for no limit.
    pub resolve: i32,
    /// The percentage that its bearer's melee gains for each other enemy beside its target.
    pub flanks: i32,
    /// The radius within which its bearer takes the direct hits meant for its friends.
    pub guards: i32,
    /// The percentage of such a hit that it suffers.
    pub guard_takes: i32,
    /// The percentage of a technique that it throws back. If this is not 0, it stops all of it.
    pub mirrors: i32,
    /// The percentage of a melee blow's damage that the striker suffers.
    pub thorns: i32,
    /// The percentage of its bearer's steps that go astray.
    pub strays: i32,
    /// The percentage of what armour stops that each stack of it lets through.
    pub corrodes: i32,
    /// How many tiles later enemies notice its bearer.
    pub stealth: i32,
    /// Whether its bearer leaves the player alone until it is provoked.
    pub placid: bool,
    /// Whether its bearer runs from the player.
    pub flees: bool,
    /// Whether a strike that its bearer survives splits it in two.
    pub splits: bool,
    /// Whether it makes strikes cursed.
    pub curses: bool,
    /// Whether only cursed damage harms its bearer.
    pub spirit: bool,
    /// Whether it stops every direct hit.
    pub barrier: bool,
    /// Whether nothing harms its bearer while any unit that [`veils`](Self::veils) lives.
    pub untouchable: bool,
    /// Whether its bearer keeps another [`untouchable`](Self::untouchable).
    pub veils: bool,
    /// Whether its bearer's melee passes a barrier. Only an ability says so.
    pub pierces: bool,
    /// Whether it stops one direct hit and answers it.
    pub counters: bool,
    /// Whether it stops a domain's damage.
    pub shelter: bool,
    /// Whether a domain cannot hold its bearer.
    pub frees: bool,
    /// Whether it forbids moving.
    pub roots: bool,
    /// Whether it forbids everything but waiting.
    pub stuns: bool,
    /// Whether it forbids anything else, such as a technique or a weapon.
    pub hinders: bool,
}

impl Qualities {
    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
