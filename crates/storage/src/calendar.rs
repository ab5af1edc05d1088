//! The date, in UTC.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rules::Seed;

fn date_at(moment: Timestamp) -> Date {
    moment.to_zoned(TimeZone::UTC).date()
}

/// Such as `2026-12-25`.
pub fn today() -> String {
    date_at(Timestamp::now()).to_string()
}

/// The seed that everyone shares today, such as 20261225.
pub fn daily_seed() -> Seed {
    seed_at(Timestamp::now())
}

fn seed_at(moment: Timestamp) -> Seed {
    Seed::from_text(&date_at(moment).strftime("%Y%m%d").to_string())
}

/// The present second, fit for a file's name.
pub(crate) fn stamp() -> String {
    Timestamp::now().strftime("%Y%m%d-%H%M%S").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_turns_at_midnight_in_utc() {
        let seed = |moment: &str| seed_at(moment.parse().unwrap());
        assert_eq!(seed("2027-01-02T08:59:59+09:00"), Seed(20270101));
        assert_eq!(seed("2027-01-02T09:00:00+09:00"), Seed(20270102));
    }
}
