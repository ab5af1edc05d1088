//! Why an activity ended, or never began.

use std::fmt;

/// Why an activity ended, or never began. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The run has ended.
    Over,
    /// The player is poisoned.
    Poisoned,
    /// This enemy was in sight from the start.
    EnemyInSight(String),
    /// This enemy came into view.
    EnemyAppeared(String),
    /// This enemy was in view for only a part of the turn.
    Glimpsed(String),
    /// This enemy was in view already, and is now near or has turned on the player.
    Threatened(String),
    /// This attack was announced.
    Omen(String),
    /// This ground that hurts has appeared nearby.
    PerilNear(String),
    /// This ground, announced attack or status makes every turn here cost health.
    Unsafe(String),
    /// This hostile domain is open or announced.
    Domain(String),
    /// This scene awaits a choice.
    Scene(String),
    /// Health dropped.
    Hurt,
    /// The player gained this status.
    Status(String),
    /// The player has reached this step of hunger.
    Hunger(String),
    /// The player will starve in this many turns.
    Starving(i32),
    /// This landmark or item was seen for the first time.
    Found(String),
    /// This hidden door was found, which the rules have told of.
    DoorFound(String),
    /// This sign of a hidden door or trap came into view.
    Tell(String),
    /// This trap was found, or came into view.
    Trap(String),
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
    InTheWay(String),
    /// Nothing is left to explore.
    Explored,
    /// All that is left to explore lies beyond this landmark, or this ground that hurts.
    ExploredUpTo(String),
    /// A wall is ahead.
    Wall,
    /// The corridor forks.
    Junction,
    /// A room and a corridor meet.
    Opening,
    /// This landmark or item is at hand.
    Beside(String),
    /// This item was picked up.
    PickedUp(String),
    /// This find lies underfoot, and could be devoured.
    Morsel(String),
    /// The corridor has led back to itself.
    Circled,
    /// Energy is full, and so is health.
    Rested,
    /// Energy is full, and the player knows no way to heal.
    RestedButWounded,
    /// Waiting would gain nothing.
    Stalled,
    /// It has taken as many commands as one wish may.
    TooLong,
}

impl Stop {
    /// A stable name for scripts.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Over => "over",
            Self::Poisoned => "poisoned",
            Self::EnemyInSight(_)
            | Self::EnemyAppeared(_)
            | Self::Glimpsed(_)
            | Self::Threatened(_) => "enemy",
            Self::Omen(_) => "omen",
            Self::PerilNear(_) | Self::Unsafe(_) => "peril",
            Self::Domain(_) => "domain",
            Self::Scene(_) => "scene",
            Self::Hurt => "hurt",
            Self::Status(_) => "status",
            Self::Hunger(_) | Self::Starving(_) => "hunger",
            Self::Found(_) | Self::DoorFound(_) => "found",
            Self::Tell(_) => "tell",
            Self::Trap(_) => "trap",
            Self::Interrupted => "interrupted",
            Self::Arrived | Self::AlreadyThere => "arrived",
            Self::Unknown => "unknown",
            Self::NoWay | Self::InTheWay(_) => "no_way",
            Self::Explored | Self::ExploredUpTo(_) => "explored",
            Self::Wall => "wall",
            Self::Junction => "junction",
            Self::Opening => "opening",
            Self::Beside(_) | Self::PickedUp(_) | Self::Morsel(_) => "thing",
            Self::Circled => "circled",
            Self::Rested | Self::RestedButWounded => "rested",
            Self::Stalled | Self::TooLong => "stalled",
        }
    }

    /// Whether it is a danger, which deserves the player's attention at once.
    pub fn is_danger(&self) -> bool {
        matches!(
            self.id(),
            "poisoned" | "enemy" | "domain" | "hurt" | "status" | "omen" | "peril" | "hunger"
        )
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Over => write!(f, "The run is over."),
            Self::Poisoned => write!(f, "Not while you are poisoned: every turn costs health."),
            Self::EnemyInSight(name) => write!(f, "Not with an enemy in sight: {name}."),
            Self::EnemyAppeared(name) => write!(f, "You stop: {name} comes into view."),
            Self::Glimpsed(name) => write!(f, "You stop: {name} was in sight for a moment."),
            Self::Threatened(name) => write!(f, "You stop: {name} is a threat now."),
            Self::Omen(name) => write!(f, "You stop: {name} is coming."),
            Self::PerilNear(name) => write!(f, "You stop: {name} is near."),
            Self::Unsafe(name) => write!(f, "Not now: {name} would hurt you."),
            Self::Domain(name) => write!(f, "{name} is too near."),
            Self::Scene(name) => write!(f, "{name} awaits your choice."),
            Self::Hurt => write!(f, "You stop: you are hurt."),
            Self::Status(name) => write!(f, "You stop: {name} takes hold."),
            Self::Hunger(name) => write!(f, "You stop: you are {}.", name.to_lowercase()),
            Self::Starving(1) => write!(f, "Eat now: you starve in 1 turn."),
            Self::Starving(turns) => write!(f, "Find food first: you starve in {turns} turns."),
            Self::Found(name) => write!(f, "You find the {name}."),
            Self::Tell(name) => write!(f, "You stop: you notice a {name}."),
            Self::Trap(name) => write!(f, "You stop: mind the {name}."),
            Self::DoorFound(name) => write!(f, "You stop for the {name}."),
            Self::Interrupted => write!(f, "You stop."),
            Self::Arrived => write!(f, "You arrive."),
            Self::AlreadyThere => write!(f, "You are there already."),
            Self::Unknown => write!(f, "You have not seen that place."),
            Self::NoWay => write!(f, "You know no way there."),
            Self::InTheWay(name) => write!(f, "You would have to step on the {name}."),
            Self::Explored => write!(f, "You are done exploring this floor."),
            Self::ExploredUpTo(name) => {
                write!(f, "You are done exploring, but for what lies beyond the {name}.")
            }
            Self::Wall => write!(f, "A wall is in the way."),
            Self::Junction => write!(f, "You stop where the way forks."),
            Self::Opening => write!(f, "You stop at an opening."),
            Self::Beside(name) => write!(f, "You stop beside the {name}."),
            Self::PickedUp(name) => write!(f, "You stop for the {name}."),
            Self::Morsel(name) => write!(f, "You stop over the {name}."),
            Self::Circled => write!(f, "You have come full circle."),
            Self::Rested => write!(f, "You are fully rested."),
            Self::RestedButWounded => {
                write!(f, "Your energy is full. Waiting does not restore health.")
            }
            Self::Stalled => write!(f, "Resting would bring no energy back."),
            Self::TooLong => write!(f, "You stop: this is taking very long."),
        }
    }
}

impl std::error::Error for Stop {}
