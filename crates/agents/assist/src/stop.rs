//! Why an activity ended, or never began.

use std::fmt;

use rules::{Alert, Text, Trigger, text};

/// Why an activity ended, or never began. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The run has ended.
    Over,
    /// The player is poisoned.
    Poisoned,
    /// This enemy was in sight from the start.
    EnemyInSight(Text),
    /// This enemy came into view.
    EnemyAppeared(Text),
    /// This enemy was in view for only a part of the turn.
    Glimpsed(Text),
    /// This enemy was in view already, and is now near or has turned on the player.
    Threatened(Text),
    /// This ground that hurts has appeared nearby.
    PerilNear(Text),
    /// This ground or status makes every turn here cost health.
    Unsafe(Text),
    /// Health dropped.
    Hurt,
    /// The player gained this status.
    Status(Text),
    /// This landmark or item was seen for the first time.
    Found(Text),
    /// A mechanic has a reason of its own.
    Alert(Alert),
    /// The player pressed something.
    Interrupted,
    /// The destination is reached.
    Arrived,
    /// The destination is underfoot.
    AlreadyThere,
    /// The destination has never been seen.
    Unknown,
    /// No known way leads to the destination.
    NoWay,
    /// The only way crosses this landmark, trap, tell of one, or ground that hurts.
    InTheWay(Text),
    /// Nothing is left to explore.
    Explored,
    /// All that is left to explore lies beyond this landmark, or this ground that hurts.
    ExploredUpTo(Text),
    /// A wall is ahead.
    Wall,
    /// The corridor forks.
    Junction,
    /// A room and a corridor meet.
    Opening,
    /// This landmark or item is at hand.
    Beside(Text),
    /// This item was picked up.
    PickedUp(Text),
    /// The corridor has led back to itself.
    Circled,
    /// Energy is full, and so is health.
    Rested,
    /// Energy is full, and the player knows no way to heal.
    RestedButWounded,
    /// The player has searched as often as they meant to.
    Searched,
    /// Waiting would gain nothing.
    Stalled,
    /// It has taken as many commands as one wish may.
    TooLong,
}

impl Stop {
    /// A stable name for scripts.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Alert(alert) => alert.id,
            Self::Over => "over",
            Self::Poisoned => "poisoned",
            Self::EnemyInSight(_)
            | Self::EnemyAppeared(_)
            | Self::Glimpsed(_)
            | Self::Threatened(_) => "enemy",
            Self::PerilNear(_) | Self::Unsafe(_) => "peril",
            Self::Hurt => "hurt",
            Self::Status(_) => "status",
            Self::Found(_) => "found",
            Self::Interrupted => "interrupted",
            Self::Arrived | Self::AlreadyThere => "arrived",
            Self::Unknown => "unknown",
            Self::NoWay | Self::InTheWay(_) => "no_way",
            Self::Explored | Self::ExploredUpTo(_) => "explored",
            Self::Wall => "wall",
            Self::Junction => "junction",
            Self::Opening => "opening",
            Self::Beside(_) | Self::PickedUp(_) => "thing",
            Self::Circled => "circled",
            Self::Searched => "searched",
            Self::Rested | Self::RestedButWounded => "rested",
            Self::Stalled | Self::TooLong => "stalled",
        }
    }

    /// Whether it is a danger, which deserves the player's attention at once.
    pub fn is_danger(&self) -> bool {
        match self {
            Self::Alert(Alert { trigger, .. }) => matches!(
                trigger,
                Trigger::Forbids | Trigger::ForbidsRest | Trigger::Danger(_) | Trigger::Warning
            ),
            _ => matches!(self.id(), "poisoned" | "enemy" | "hurt" | "status" | "peril"),
        }
    }

    /// It as a sentence for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::Alert(alert) => alert.text.clone(),
            Self::Over => text!("over"),
            Self::Poisoned => text!("poisoned"),
            Self::EnemyInSight(name) => text!("enemy-in-sight", name = name),
            Self::EnemyAppeared(name) => text!("enemy-appeared", name = name),
            Self::Glimpsed(name) => text!("glimpsed", name = name),
            Self::Threatened(name) => text!("threatened", name = name),
            Self::PerilNear(name) => text!("peril-near", name = name),
            Self::Unsafe(name) => text!("unsafe", name = name),
            Self::Hurt => text!("hurt"),
            Self::Status(name) => text!("status", name = name),
            Self::Found(name) => text!("found", name = name),
            Self::Interrupted => text!("interrupted"),
            Self::Arrived => text!("arrived"),
            Self::AlreadyThere => text!("already-there"),
            Self::Unknown => text!("unknown"),
            Self::NoWay => text!("no-way"),
            Self::InTheWay(name) => text!("in-the-way", name = name),
            Self::Explored => text!("explored"),
            Self::ExploredUpTo(name) => text!("explored-up-to", name = name),
            Self::Wall => text!("wall"),
            Self::Junction => text!("junction"),
            Self::Opening => text!("opening"),
            Self::Beside(name) => text!("beside", name = name),
            Self::PickedUp(name) => text!("picked-up", name = name),
            Self::Circled => text!("circled"),
            Self::Searched => text!("searched"),
            Self::Rested => text!("rested"),
            Self::RestedButWounded => text!("rested-but-wounded"),
            Self::Stalled => text!("stalled"),
            Self::TooLong => text!("too-long"),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for Stop {}
