//! The finished runs, with their places, in the order that the player has chosen.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use bevy::prelude::*;
use storage::Score;

/// What the table can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Place,
    Name,
    Clan,
    Ruleset,
    Seed,
    Floor,
    Grade,
    Points,
    Turns,
    Ending,
    Date,
}

/// A finished run.
pub struct Row {
    /// Its place among the ranked runs of its ruleset and difficulty, from 1.
    pub place: Option<usize>,
    /// How it went.
    pub score: Score,
}

/// The score table, as it was when its panel last opened.
#[derive(Resource, Default)]
pub struct Table {
    /// The runs, from the top down.
    pub rows: Vec<Row>,
    /// What they are sorted by.
    pub column: Column,
    /// Whether the greatest comes first.
    pub descending: bool,
    /// Why they could not be read.
    pub failure: Option<String>,
    /// The row that is still to be scrolled to.
    pub seeking: Option<usize>,
}

impl Table {
    /// Takes the store's answer, which has the ranked runs first and the best of them on top.
    pub fn fill(&mut self, answer: Result<Vec<Score>, String>) {
        self.failure = answer.as_ref().err().cloned();
        let mut places = BTreeMap::<String, usize>::new();
        let row = |score: Score| {
            let place = places.entry(score.table()).or_default();
            *place += 1;
            Row { place: score.ranked.then_some(*place), score }
        };
        self.rows = answer.unwrap_or_default().into_iter().map(row).collect();
        self.sort();
    }

    /// Sorts by a column, or the other way if it is sorted by that one already.
    pub fn sort_by(&mut self, column: Column) {
        use Column::*;
        self.descending = match column == self.column {
            true => !self.descending,
            false => matches!(column, Floor | Grade | Points | Turns | Ending | Date),
        };
        (self.column, self.seeking) = (column, Some(0));
        self.sort();
    }

    fn sort(&mut self) {
        let (column, descending) = (self.column, self.descending);
        self.rows.sort_by(|a, b| {
            let order = if descending { column.compare(b, a) } else { column.compare(a, b) };
            order.then_with(|| Column::Place.compare(a, b))
        });
    }
}

impl Column {
    fn compare(self, first: &Row, second: &Row) -> Ordering {
        let (a, b) = (&first.score, &second.score);
        let alphabetical = |a: &str, b: &str| {
            a.chars().flat_map(char::to_lowercase).cmp(b.chars().flat_map(char::to_lowercase))
        };
        // Grades count down to 1, and above that have a name.
        let seniority = |score: &Score| -score.grade.parse::<i64>().unwrap_or(0);
        match self {
            Self::Place => (b.ranked, first.place, b.score, a.number).cmp(&(
                a.ranked,
                second.place,
                a.score,
                b.number,
            )),
            Self::Name => alphabetical(&a.name, &b.name),
            Self::Clan => alphabetical(&a.clan_name, &b.clan_name),
            Self::Ruleset => {
                alphabetical(&a.ruleset, &b.ruleset).then(a.difficulty.cmp(&b.difficulty))
            }
            Self::Seed => (a.seed.len(), &a.seed).cmp(&(b.seed.len(), &b.seed)),
            Self::Floor => a.floor.cmp(&b.floor),
            Self::Grade => seniority(a).cmp(&seniority(b)),
            Self::Points => a.score.cmp(&b.score),
            Self::Turns => a.turns.cmp(&b.turns),
            Self::Ending => (a.outcome, &a.cause).cmp(&(b.outcome, &b.cause)),
            Self::Date => (&a.date, a.number).cmp(&(&b.date, b.number)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table() -> Table {
        let runs = [
            ("Zoë", "18446744073709551615", "1", 90, true),
            ("mai", "20261225", "special", 40, true),
            ("悟", "9", "4", 500, false),
        ];
        let scores = runs.map(|(name, seed, grade, score, ranked)| {
            let [name, seed, grade, date] = [name, seed, grade, "2026-12-25"].map(String::from);
            Score { name, seed, grade, score, ranked, date, ..default() }
        });
        let mut table = Table::default();
        table.fill(Ok(scores.into()));
        table
    }

    #[test]
    fn columns_sort_by_what_they_mean_and_both_ways() {
        for (column, mut names) in [
            (Column::Name, ["mai", "Zoë", "悟"]),
            (Column::Seed, ["悟", "mai", "Zoë"]),
            (Column::Grade, ["mai", "Zoë", "悟"]),
            (Column::Points, ["悟", "Zoë", "mai"]),
            (Column::Place, ["悟", "mai", "Zoë"]),
        ] {
            let mut table = table();
            for _ in 0..2 {
                table.sort_by(column);
                assert_eq!(Vec::from_iter(table.rows.iter().map(|it| &it.score.name)), names);
                names.reverse();
            }
        }
    }

    #[test]
    fn each_ruleset_has_its_own_places() {
        let run = |(ruleset, score): (&str, _)| Score {
            ruleset: ruleset.into(),
            score,
            ranked: true,
            ..default()
        };
        let mut table = Table::default();
        table.fill(Ok([("classic", 90), ("classic", 80), ("haunted", 7)].map(run).into()));
        let places = Vec::from_iter(table.rows.iter().map(|row| (row.place, row.score.score)));
        assert_eq!(places, [(Some(1), 90), (Some(1), 7), (Some(2), 80)]);
    }

    #[test]
    fn only_ranked_runs_have_a_place() {
        let table = table();
        assert_eq!(
            Vec::from_iter(table.rows.iter().map(|row| row.place)),
            [Some(1), Some(2), None]
        );
    }
}
