//! Dice as they are written: `2d4`.

use std::fmt;

use content::outline::{self, Shape};
use engine::Dice;
use engine::prelude::*;
use serde::{Deserializer, de};

const MOST_DICE: i32 = 100;
const MOST_SIDES: i32 = 100;

/// Some dice that are rolled and added up. A plain number is that many dice of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Roll {
    /// How many.
    pub count: i32,
    /// The sides of each.
    pub sides: i32,
}

impl Roll {
    /// Rolls them.
    pub fn roll(self, dice: &mut Dice) -> i32 {
        (0..self.count).map(|_| dice.roll(1..=self.sides)).sum()
    }

    /// Their highest sum.
    pub fn most(self) -> i32 {
        self.count * self.sides
    }

    fn parse(written: &str) -> Option<Self> {
        let lower = written.to_lowercase();
        let (count, sides) = lower.split_once('d').unwrap_or((&lower, "1"));
        let (count, sides) = (count.trim().parse().ok()?, sides.trim().parse().ok()?);
        ((0..=MOST_DICE).contains(&count) && (1..=MOST_SIDES).contains(&sides))
            .then_some(Self { count, sides })
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.sides {
            1 => self.count.fmt(f),
            sides => write!(f, "{}d{sides}", self.count),
        }
    }
}

impl From<Roll> for String {
    fn from(roll: Roll) -> Self {
        roll.to_string()
    }
}

impl<'de> Deserialize<'de> for Roll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            let shape = Shape::Plain("dice, as `\"2d4\"` or `\"1\"`".into());
            return outline::stand_in(deserializer, shape).map(|()| Self { count: 1, sides: 1 });
        }
        let written = String::deserialize(deserializer)?;
        let fault = || {
            text!(
                "no-dice",
                written = Text::verbatim(&written),
                dice = MOST_DICE,
                sides = MOST_SIDES
            )
        };
        Self::parse(&written).ok_or_else(|| de::Error::custom(fault()))
    }
}
