//! Estimates with their 95% intervals, from running sums.

use std::collections::BTreeMap;

/// 95% of a normal distribution lies within this many deviations of its mean.
const Z: f64 = 1.959_964;
/// The same for Student's t, from one degree of freedom up to where the expansion is close.
const T: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];

/// A measured value, and the range in which the true one lies with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Estimate {
    /// Whether chance alone could well have given this difference.
    pub fn is_noise(&self) -> bool {
        (self.low..=self.high).contains(&0.0)
    }

    pub(crate) fn in_percent(self) -> Self {
        Self { value: self.value * 100.0, low: self.low * 100.0, high: self.high * 100.0 }
    }
}

/// A part divided by a whole, and 0 of nothing.
pub(crate) fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The chance of a win, with Wilson's score interval.
pub fn wilson(wins: u64, runs: u64) -> Estimate {
    let (value, runs) = (share(wins, runs), runs.max(1) as f64);
    let weight = Z * Z / runs;
    let centre = (value + weight / 2.0) / (1.0 + weight);
    let reach = Z * ((value * (1.0 - value) + weight / 4.0) / runs).sqrt() / (1.0 + weight);
    Estimate { value, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
}

/// The change in the chance of something, such as a win, from the pairs of runs that flipped each
/// way. The interval is Bonett and Price's, which stays honest when few did.
pub fn change_in_rate(gained: u64, lost: u64, pairs: u64) -> Estimate {
    let (up, down) = (share(gained + 1, pairs + 2), share(lost + 1, pairs + 2));
    let reach = Z * ((up + down - (up - down).powi(2)) / (pairs + 2) as f64).sqrt();
    Estimate {
        value: share(gained, pairs) - share(lost, pairs),
        low: (up - down - reach).max(-1.0),
        high: (up - down + reach).min(1.0),
    }
}

/// The mean of some numbers, by Welford's method.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    /// Takes in one more.
    pub fn add(&mut self, number: f64) {
        self.count += 1;
        let surprise = number - self.mean;
        self.mean += surprise / self.count as f64;
        self.squares += surprise * (number - self.mean);
    }

    /// The mean so far.
    pub fn value(&self) -> f64 {
        self.mean
    }

    /// The mean with Student's interval, which takes two numbers or more.
    pub fn estimate(&self) -> Option<Estimate> {
        let row = usize::try_from(self.count.checked_sub(2)?).unwrap_or(usize::MAX);
        let freedom = (self.count - 1) as f64;
        let t = T.get(row).copied().unwrap_or(Z + 2.372 / freedom + 3.2 / (freedom * freedom));
        let reach = t * (self.squares / freedom / self.count as f64).sqrt();
        Some(Estimate { value: self.mean, low: self.mean - reach, high: self.mean + reach })
    }
}

/// How some whole numbers are spread. It keeps three digits of each, which bounds its size.
#[derive(Clone, Default)]
pub struct Spread {
    counts: BTreeMap<u64, u64>,
    mean: Mean,
}

impl Spread {
    /// Takes in one more.
    pub fn add(&mut self, number: u64) {
        let unit = 10u64.pow(number.max(1).ilog10().saturating_sub(2));
        *self.counts.entry(number / unit * unit).or_default() += 1;
        self.mean.add(number as f64);
    }

    /// How many there were.
    pub fn count(&self) -> u64 {
        self.mean.count
    }

    /// Their mean, from all their digits.
    pub fn mean(&self) -> f64 {
        self.mean.value()
    }

    /// The least number that this share of them does not exceed, if there were any.
    pub fn quantile(&self, share: f64) -> Option<u64> {
        let (wanted, mut passed) = (share * self.count() as f64, 0);
        let reached = |(_, count): &(&u64, &u64)| {
            passed += **count;
            passed as f64 >= wanted
        };
        self.counts.iter().find(reached).map(|(&number, _)| number)
    }

    /// How many lay in a range.
    pub fn within(&self, range: impl std::ops::RangeBounds<u64>) -> u64 {
        self.counts.range(range).map(|(_, count)| count).sum()
    }
}
