//! The date, in UTC.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rules::Seed;
use rules::career::Calendar;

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

/// The ISO week, such as `2027-W01`.
pub fn this_week() -> String {
    week_at(Timestamp::now())
}

fn week_at(moment: Timestamp) -> String {
    let week = date_at(moment).iso_week_date();
    format!("{}-W{:02}", week.year(), week.week())
}

/// The shared runs, as they are for a run that begins now with this seed.
pub fn calendar_for(seed: Option<Seed>) -> Calendar {
    Calendar { daily: seed.filter(|&it| is_daily(it)), week: this_week() }
}

/// Whether a run that begins now with this seed is a daily run.
pub(crate) fn is_daily(seed: Seed) -> bool {
    is_daily_at(seed, Timestamp::now())
}

fn is_daily_at(seed: Seed, moment: Timestamp) -> bool {
    // Midnight may pass while the character is being made.
    let chosen = moment.checked_sub(SignedDuration::from_hours(1)).unwrap_or(moment);
    [moment, chosen].map(seed_at).contains(&seed)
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

    #[test]
    fn a_daily_run_may_begin_just_after_midnight() {
        let is_daily = |moment: &str| is_daily_at(Seed(20270101), moment.parse().unwrap());
        let moments =
            ["2026-12-31T23:59Z", "2027-01-01T00:00Z", "2027-01-02T00:30Z", "2027-01-02T01:30Z"];
        assert_eq!(moments.map(is_daily), [false, true, true, false]);
    }
}
