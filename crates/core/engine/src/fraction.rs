//! Exact multipliers, so that a product is rounded once and the same on every machine.

use std::fmt;
use std::ops::{Add, Mul};

use content::outline::{self, Shape};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A number of zero or more, exact to nine decimal places. Files write it as a decimal: `1.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "f64")]
pub struct Fraction(i64);

const UNIT: i64 = 1_000_000_000;
/// The most that a file may write.
const LARGEST: f64 = 1000.0;

impl Fraction {
    /// The multiplier that changes nothing.
    pub const ONE: Self = Self(UNIT);

    /// [`Self::ONE`], for a field's default.
    pub fn one() -> Self {
        Self::ONE
    }

    /// This many hundredths.
    pub fn percent(hundredths: i32) -> Self {
        Self(i64::from(hundredths.max(0)) * (UNIT / 100))
    }

    /// This many parts of a whole, rounded down; 0 if either is not positive.
    pub fn ratio(parts: i32, whole: i32) -> Self {
        Self((i64::from(parts.max(0)) * UNIT).checked_div(whole.max(0).into()).unwrap_or(0))
    }

    /// The nearest number of hundredths.
    pub fn as_percent(self) -> i32 {
        self.round(100)
    }

    /// This share of `amount`, rounded down.
    pub fn floor(self, amount: i32) -> i32 {
        self.scale(amount, 0, 1)
    }

    /// This share of `amount`, with a half rounded up.
    pub fn round(self, amount: i32) -> i32 {
        self.scale(amount, i128::from(UNIT / 2), 1)
    }

    /// This share of `amount`, rounded up.
    pub fn ceil(self, amount: i32) -> i32 {
        self.ceil_over(amount, 1)
    }

    /// This share of `amount / divisor`, rounded up once.
    pub fn ceil_over(self, amount: i32, divisor: i32) -> i32 {
        let divisor = i128::from(divisor.max(1));
        self.scale(amount, i128::from(UNIT) * divisor - 1, divisor)
    }

    pub(crate) fn exceeds(self, roll: impl FnOnce(i64) -> i64) -> bool {
        roll(UNIT) < self.0
    }

    fn scale(self, amount: i32, bias: i128, divisor: i128) -> i32 {
        // Far above any real figure, and low enough that sums of results cannot overflow.
        const CEILING: i128 = 100_000_000;
        let product = i128::from(self.0) * i128::from(amount.max(0));
        ((product + bias) / (i128::from(UNIT) * divisor)).min(CEILING) as i32
    }
}

impl Mul for Fraction {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = i128::from(self.0) * i128::from(other.0) / i128::from(UNIT);
        Self(i64::try_from(product).unwrap_or(i64::MAX))
    }
}

impl Add for Fraction {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl TryFrom<f64> for Fraction {
    type Error = String;
    fn try_from(decimal: f64) -> Result<Self, String> {
        if (0.0..=LARGEST).contains(&decimal) {
            Ok(Self((decimal * UNIT as f64).round() as i64))
        } else {
            let nearest = decimal.clamp(0.0, LARGEST);
            Err(format!("{decimal} is not a number from 0 to {LARGEST}: the nearest is {nearest}"))
        }
    }
}

impl<'de> Deserialize<'de> for Fraction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        outline::mark(|| Shape::Plain(format!("a decimal, 0 to {LARGEST}")));
        Self::try_from(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Reads a share or a chance, and warns of one that looks like a percentage. Name it in a field's
/// `deserialize_with`.
pub fn share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Fraction, D::Error> {
    outline::mark(|| Shape::Plain("a share, such as 0.25 for 25%".into()));
    let share = Fraction::deserialize(deserializer)?;
    if share > Fraction::ONE {
        let (written, meant) = (share.to_string(), (share * Fraction::percent(1)).to_string());
        let percent = share.as_percent().to_string();
        content::doubt(text::text!(
            "whole-percent",
            written = written,
            percent = percent,
            meant = meant
        ));
    }
    Ok(share)
}

impl From<Fraction> for f64 {
    fn from(fraction: Fraction) -> Self {
        fraction.0 as f64 / UNIT as f64
    }
}

impl From<Fraction> for text::Text {
    fn from(fraction: Fraction) -> Self {
        fraction.to_string().into()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_is_rounded_once() {
        let factor = Fraction::percent(125) * Fraction::percent(125) * Fraction::percent(50);
        assert_eq!((factor.floor(16), factor.round(16), factor.ceil(16)), (12, 13, 13));
        assert_eq!((factor.floor(10), factor.round(10), factor.ceil(10)), (7, 8, 8));
        assert_eq!(Fraction::percent(150).ceil_over(25 * 100, 125), 30);
        assert_eq!(Fraction::percent(150).ceil_over(25 * 100, 124), 31);
    }

    #[test]
    fn decimals_are_exact() {
        assert_eq!(Fraction::try_from(0.1).unwrap().ceil(30), 3);
        assert!(Fraction::try_from(f64::NAN).is_err());
    }
}
