//! A range of floors in the content.

use content::Count;
use content::outline::{self, Shape};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use text::text;

/// `(FIRST, LAST)`, or `(FIRST, None)` for every floor from the first on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floors {
    /// The first of them.
    pub first: i32,
    /// The last of them, if they end.
    pub last: Option<i32>,
}

impl Floors {
    /// Whether a floor is among them.
    pub fn contains(self, floor: i32) -> bool {
        (self.first..=self.last.unwrap_or(i32::MAX)).contains(&floor)
    }
}

impl Default for Floors {
    /// Every floor.
    fn default() -> Self {
        Self { first: 1, last: None }
    }
}

impl<'de> Deserialize<'de> for Floors {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            let shape = Shape::Plain("`(FIRST, LAST)`, or `(FIRST, None)` for no end".into());
            return outline::stand_in(deserializer, shape).map(|()| Self::default());
        }
        let (first, last) = <(Count, Option<Count>)>::deserialize(deserializer)?;
        match (first.get(), last.map(Count::get)) {
            (first, Some(last)) if last < first => Err(D::Error::custom(text!("floors-reversed"))),
            (first, last) => Ok(Self { first, last }),
        }
    }
}
