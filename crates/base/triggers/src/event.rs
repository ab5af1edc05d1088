//! What a trigger can listen to.

use abilities::{Condition, Facts, Topic, Voice};
use engine::prelude::*;

/// What sets a trigger off. Each says who `Other` is, and what its `Amount` is.
#[content::documented(shared)]
#[derive(Deserialize)]
pub(crate) enum On {
    /// The bearer makes a strike with hand or weapon, whether or not it will do harm. `Other` is the
    /// target, and `Amount` the damage before marks, criticals and defences. It takes `changes`.
    Strike,
    /// Any hit of the bearer's is about to meet the defences of `Other`. `Amount` is its damage. It
    /// takes `changes`.
    BeforeHit,
    /// A hit of the bearer's has wounded `Other`. `Amount` is the damage.
    Hit,
    /// A hit by `Other` has passed the bearer's armour, and not yet its shield. `Amount` is its
    /// damage. Poison and the like are not heard. It takes `changes`.
    BeforeHurt,
    /// The bearer has been wounded, by `Other` if by anyone. `Amount` is the damage.
    Hurt,
    /// The bearer's shield or reinforcement has stopped some of a hit by `Other`. `Amount` is how
    /// much.
    Block,
    /// The bearer has killed `Other`. The player is also credited with what allies and statuses kill.
    /// `Amount` is the damage that was to spare.
    Kill,
    /// A hit by `Other` has taken the bearer's last health. Its effects are done at once, and the
    /// bearer lives if they heal it.
    Dying,
    /// The bearer has died, by the hand of `Other` if of anyone. Effects that need a living user, such
    /// as `Cast`, are left out.
    Death,
    /// `Other`, friend or foe, has died in the bearer's sight. `Amount` is the damage that was to spare.
    DeathNearby,
    /// The bearer has used an ability other than a plain attack. `Other` is its first victim, and
    /// `Amount` its base energy.
    Cast,
    /// `Other`, friend or foe, has used such an ability in the bearer's sight. `Amount` is its base
    /// energy.
    CastNearby,
    /// The bearer has summoned or spawned `Other`.
    Summon,
    /// The bearer has taken a step of its own.
    Step,
    /// The player has waited, or a creature that is aware of the player has done nothing.
    Wait,
    /// The bearer has regained `Amount` health.
    Healed,
    /// The bearer has gained `Amount` of a status, from `Other` if from anyone. The condition
    /// `Status` says which.
    StatusGained,
    /// An effect of the bearer's has given `Other` `Amount` of a status.
    StatusGiven,
    /// A status of the bearer's has ended. A status also hears its own end.
    StatusEnded,
    /// Each turn, just after the player's action.
    Turn,
    /// The bearer has met an enemy that is aware and in sight, or has traded a hit with one.
    FightBegun,
    /// It has met none for 5 turns, or has taken the stairs.
    FightEnded,
    /// The player has come to this floor for the first time.
    FloorEntered,
    /// A threshold is crossed: a condition holds of the bearer that did not before, as in
    /// `Becomes(HealthBelow(0.3))`.
    Becomes(Named<dyn Condition>),
}

macro_rules! kinds {
    ($($name:ident)*) => {
        /// An [`On`] without its values.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Kind {
            $($name,)*
            Becomes,
        }

        impl On {
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$name => Kind::$name,)*
                    Self::Becomes(_) => Kind::Becomes,
                }
            }
        }
    };
}

kinds! {
    Strike BeforeHit Hit BeforeHurt Hurt Block Kill Dying Death DeathNearby Cast CastNearby Summon Step
    Wait Healed StatusGained StatusGiven StatusEnded Turn FightBegun FightEnded FloorEntered
}

impl Kind {
    pub const COUNT: usize = Self::Becomes as usize + 1;

    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    pub fn takes_changes(self) -> bool {
        matches!(self, Self::Strike | Self::BeforeHit | Self::BeforeHurt)
    }

    /// Whether an ability of the bearer's can be behind it.
    pub fn has_ability(self) -> bool {
        matches!(
            self,
            Self::Strike | Self::BeforeHit | Self::Hit | Self::Kill | Self::Cast | Self::Summon
        )
    }

    /// What it can tell conditions and effects.
    pub fn tells(self) -> Facts {
        let hit = Facts::AMOUNT | Facts::HIT | Facts::ABILITY;
        let wound = hit | Facts::HEALTH_LOST | Facts::STATUS;
        let facts = match self {
            Self::Strike => Facts::VICTIM | hit | Facts::STRIKE,
            Self::BeforeHit | Self::BeforeHurt => Facts::VICTIM | hit,
            Self::Hit => Facts::VICTIM | hit | Facts::HEALTH_LOST,
            Self::Hurt | Self::Block | Self::Dying => Facts::VICTIM | wound,
            Self::Kill | Self::DeathNearby => Facts::OTHER | wound | Facts::KILL,
            Self::Death => return Facts::VICTIM | wound | Facts::KILL,
            Self::Cast | Self::CastNearby | Self::Summon => {
                Facts::VICTIM
                    | Facts::AMOUNT
                    | Facts::ABILITY
                    | Facts::HEALTH_LOST
                    | Facts::STACKS_PAID
            }
            Self::Healed => Facts::AMOUNT,
            Self::StatusGained | Self::StatusGiven => Facts::VICTIM | Facts::AMOUNT | Facts::STATUS,
            Self::StatusEnded => Facts::STATUS | Facts::ENDING,
            _ => Facts::NONE,
        };
        facts | Facts::USER
    }

    /// How a tooltip speaks of it.
    pub fn voice(self, world: &World) -> Voice<'_> {
        let other = match self {
            Self::BeforeHurt | Self::Hurt | Self::Block | Self::Dying => text!("the-attacker"),
            Self::Death => text!("the-killer"),
            Self::Kill | Self::DeathNearby => text!("the-dead"),
            Self::Summon => text!("the-summon"),
            Self::CastNearby => text!("the-caster"),
            Self::StatusGained => text!("the-giver"),
            _ => text!("the-target"),
        };
        let amount = match self {
            Self::Block => text!("the-blocked"),
            Self::Kill | Self::DeathNearby => text!("the-overkill"),
            Self::Cast | Self::CastNearby | Self::Summon => text!("the-energy"),
            Self::Healed => text!("the-healing"),
            Self::StatusGained | Self::StatusGiven => text!("the-dose"),
            _ => text!("the-damage"),
        };
        Voice { world, other, amount }
    }
}

impl On {
    /// Such as "On killing an enemy"; none if this event is not about that.
    pub fn phrase_about(&self, (topic, what): (Topic, Text)) -> Option<Text> {
        Some(match (self, topic) {
            (Self::Strike, Topic::Other) => text!("on-strike-of", what = what),
            (Self::BeforeHit, Topic::Other) => text!("on-before-hit-of", what = what),
            (Self::Hit, Topic::Other) => text!("on-hit-of", what = what),
            (Self::BeforeHurt, Topic::Other) => text!("on-before-hurt-of", what = what),
            (Self::Hurt, Topic::Other) => text!("on-hurt-of", what = what),
            (Self::Block, Topic::Other) => text!("on-block-of", what = what),
            (Self::Kill, Topic::Other) => text!("on-kill-of", what = what),
            (Self::DeathNearby, Topic::Other) => text!("on-death-nearby-of", what = what),
            (Self::Cast, Topic::Ability) => text!("on-cast-of", what = what),
            (Self::StatusGained, Topic::Status) => text!("on-status-gained-of", what = what),
            (Self::StatusGiven, Topic::Status) => text!("on-status-given-of", what = what),
            (Self::StatusEnded, Topic::Status) => text!("on-status-ended-of", what = what),
            _ => return None,
        })
    }

    /// Such as "On a kill", or with `every` "Every 3 kills".
    pub fn phrase(&self, voice: &Voice, every: i32) -> Text {
        match self {
            Self::Strike => text!("on-strike", every = every),
            Self::BeforeHit => text!("on-before-hit", every = every),
            Self::Hit => text!("on-hit", every = every),
            Self::BeforeHurt => text!("on-before-hurt", every = every),
            Self::Hurt => text!("on-hurt", every = every),
            Self::Block => text!("on-block", every = every),
            Self::Kill => text!("on-kill", every = every),
            Self::Dying => text!("on-dying", every = every),
            Self::Death => text!("on-death"),
            Self::DeathNearby => text!("on-death-nearby", every = every),
            Self::Cast => text!("on-cast", every = every),
            Self::CastNearby => text!("on-cast-nearby", every = every),
            Self::Summon => text!("on-summon", every = every),
            Self::Step => text!("on-step", every = every),
            Self::Wait => text!("on-wait", every = every),
            Self::Healed => text!("on-healed", every = every),
            Self::StatusGained => text!("on-status-gained", every = every),
            Self::StatusGiven => text!("on-status-given", every = every),
            Self::StatusEnded => text!("on-status-ended", every = every),
            Self::Turn => text!("on-turn", every = every),
            Self::FightBegun => text!("on-fight-begun", every = every),
            Self::FightEnded => text!("on-fight-ended", every = every),
            Self::FloorEntered => text!("on-floor-entered", every = every),
            Self::Becomes(it) => {
                text!("on-becomes", every = every, clause = it.phrase(voice, &text!("the-bearer")))
            }
        }
    }
}
