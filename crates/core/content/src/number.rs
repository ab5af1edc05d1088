//! Whole numbers with stated limits, so that no file can overflow the rules.

use serde::{Deserialize, Deserializer, de};
use text::text;

use crate::outline::{self, Shape};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<const MIN: i32, const MAX: i32>(i32);

/// Damage, energy, turns or a price.
pub type Amount = Number<0, 1_000_000>;
/// A bonus or a penalty.
pub type Signed = Number<-1_000_000, 1_000_000>;
/// A radius, range or length in tiles.
pub type Reach = Number<0, 64>;
/// How many times, or how many things.
pub type Count = Number<1, 1_000>;

impl<const MIN: i32, const MAX: i32> Number<MIN, MAX> {
    /// The one that is nearest to a number.
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    /// The number.
    pub fn get(self) -> i32 {
        self.0
    }

    /// The number, for limits that rule out a negative one.
    pub fn unsigned(self) -> u32 {
        self.0.unsigned_abs()
    }
}

impl<const MIN: i32, const MAX: i32> serde::Serialize for Number<MIN, MAX> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<const MIN: i32, const MAX: i32> Default for Number<MIN, MAX> {
    fn default() -> Self {
        Self(0.clamp(MIN, MAX))
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Number<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return outline::stand_in(deserializer, Shape::Whole(MIN.into(), MAX.into()))
                .map(|()| Self::default());
        }
        // Read as a decimal, so that 2.5 is told what is wrong with it.
        let number = f64::deserialize(deserializer)?;
        if number.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(&number) {
            Ok(Self(number as i32))
        } else {
            let nearest = (number.round() as i32).clamp(MIN, MAX);
            let number = number.to_string();
            let message =
                text!("out-of-range", number = number, least = MIN, most = MAX, nearest = nearest);
            Err(de::Error::custom(message))
        }
    }
}
