//! What an effect or a condition must be told, so that one which never is can be pointed out.

use std::ops::BitOr;

use engine::prelude::*;

use crate::{Condition, Effect};

/// Some of the things that an [`Occasion`](crate::Occasion) may tell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Facts(u16);

impl Facts {
    /// Nothing.
    pub const NONE: Self = Self(0);
    /// That it is the use of an ability, which can be refused.
    pub const USE: Self = Self(1);
    /// Another unit, dead or alive.
    pub const OTHER: Self = Self(1 << 1);
    /// Another unit that lives.
    pub const VICTIM: Self = Self(1 << 2 | Self::OTHER.0);
    /// A user who lives.
    pub const USER: Self = Self(1 << 3);
    /// A figure.
    pub const AMOUNT: Self = Self(1 << 4);
    /// The health that was lost.
    pub const HEALTH_LOST: Self = Self(1 << 5);
    /// The stacks that were paid.
    pub const STACKS_PAID: Self = Self(1 << 6);
    /// How a hit came.
    pub const HIT: Self = Self(1 << 7);
    /// Whether a strike was plain.
    pub const STRIKE: Self = Self(1 << 8);
    /// A status.
    pub const STATUS: Self = Self(1 << 9);
    /// An ability.
    pub const ABILITY: Self = Self(1 << 10);
    /// Whether a kill gave points.
    pub const KILL: Self = Self(1 << 11);
    /// How a status ended.
    pub const ENDING: Self = Self(1 << 12);

    /// What some effects need.
    pub fn of_effects(all: &[Named<dyn Effect>]) -> Self {
        let user =
            |it: &Named<dyn Effect>| if it.outlives_user() { Self::NONE } else { Self::USER };
        all.iter().fold(Self::NONE, |facts, it| facts | it.needs() | user(it))
    }

    /// What some conditions need.
    pub fn of_conditions(all: &[Named<dyn Condition>]) -> Self {
        all.iter().fold(Self::NONE, |facts, it| facts | it.needs())
    }

    /// These, less some.
    #[must_use]
    pub fn without(self, some: Self) -> Self {
        Self(self.0 & !some.0)
    }

    /// Whether they include all of some.
    pub fn has(self, some: Self) -> bool {
        some.without(self) == Self::NONE
    }

    /// What to tell the author of something that needs these facts and is not given them.
    pub fn lacking(self) -> Option<Text> {
        let advice = [
            (Self::USE, text!("lacks-use")),
            (Self::OTHER, text!("lacks-other")),
            (Self::VICTIM, text!("lacks-victim")),
            (Self::USER, text!("lacks-user")),
            (Self::AMOUNT, text!("lacks-amount")),
            (Self::HEALTH_LOST, text!("lacks-health-lost")),
            (Self::STACKS_PAID, text!("lacks-stacks-paid")),
            (Self::HIT, text!("lacks-hit")),
            (Self::STRIKE, text!("lacks-strike")),
            (Self::STATUS, text!("lacks-status")),
            (Self::ABILITY, text!("lacks-ability")),
            (Self::KILL, text!("lacks-kill")),
            (Self::ENDING, text!("lacks-ending")),
        ];
        advice.into_iter().find(|(fact, _)| self.0 & fact.0 != 0).map(|(_, words)| words)
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
