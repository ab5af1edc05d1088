//! What the player can work out of a fight that dice decide.

use engine::Command;
use engine::prelude::*;

/// One blow that may miss, and whose damage is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RolledBlow {
    /// Its chance to hit, in percent.
    pub chance: i32,
    /// How many dice are rolled.
    pub count: i32,
    /// The sides of each.
    pub sides: i32,
    /// What is added to their sum.
    pub bonus: i32,
}

impl RolledBlow {
    /// The least damage of a hit.
    pub fn least(&self) -> i32 {
        (self.count + self.bonus).max(0)
    }

    /// The most damage of a hit.
    pub fn most(&self) -> i32 {
        (self.count * self.sides + self.bonus).max(0)
    }
}

/// An attack on one enemy and its answer, from what the player knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The player's blows; none if nothing can be told of them.
    pub dealt: Vec<RolledBlow>,
    /// The enemy's blows in a turn; none if nothing can be told of them.
    pub answer: Vec<RolledBlow>,
    /// Whether a bonus that the player has not learned may change them.
    pub unsure: bool,
    /// The chance in percent that the attack kills.
    pub kills: i32,
    /// The chance in percent to kill before being killed, by blows alone and with nobody else. There is
    /// none for an attack that cannot be repeated, or a fight too long to work out.
    pub wins: Option<i32>,
}

/// What are the odds of attacking this enemy? There are none unless a plugin rolls dice for blows.
pub struct OddsOf {
    /// Who would be attacked.
    pub enemy: Entity,
    /// The attack; none for a plain strike.
    pub command: Option<Command>,
    /// The answer so far.
    pub odds: Option<Odds>,
}

impl OddsOf {
    /// The enemy's blows, and those of a plain strike.
    pub const BLOWS: i32 = 0;
    /// A mechanic gives the blows of its own commands.
    pub const COMMANDS: i32 = 100;
    /// The chances of the outcome are worked out.
    pub const OUTCOME: i32 = 200;
    /// What the player cannot tell is taken out.
    pub const DOUBT: i32 = 300;

    /// The id of the item that the command names, if it begins with this verb.
    pub fn item_for(&self, verb: &str) -> Option<&str> {
        let mut words = self.command.as_ref()?.as_str().split(' ');
        words.next().filter(|&first| first == verb).and(words.next())
    }
}
