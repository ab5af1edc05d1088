//! What a report is made of, and how it writes numbers.

use rules::{Colour, Text, text};

use crate::statistics::{Estimate, Spread};

/// Stands where there is nothing to measure.
pub const NOTHING: &str = "-";

/// A headline number.
pub struct Figure {
    pub label: Text,
    pub value: String,
    pub note: Text,
}

impl Figure {
    pub fn new(label: Text, value: String, note: Text) -> Self {
        Self { label, value, note }
    }
}

/// A chart shows nothing that its section's table lacks, so the text can leave it out.
pub struct Section {
    pub title: Text,
    /// A paragraph, with code between backticks.
    pub note: Text,
    pub chart: Option<Chart>,
    pub table: Option<Table>,
    /// Commands to copy, each under what it is for.
    pub commands: Vec<(Text, String)>,
}

impl Section {
    pub fn new(title: Text, note: Text) -> Self {
        Self { title, note, chart: None, table: None, commands: Vec::new() }
    }

    pub fn chart(self, chart: Chart) -> Self {
        Self { chart: Some(chart), ..self }
    }

    pub fn table(
        self,
        heads: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        let heads = heads.into_iter().map(Into::into).collect();
        Self { table: Some(Table { heads, rows: rows.into_iter().collect() }), ..self }
    }
}

pub struct Table {
    pub heads: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// Whether a column holds words, which line up on the left.
    pub fn is_wordy(&self, column: usize) -> bool {
        let first = self.rows.first().and_then(|row| row.get(column));
        first.is_some_and(|cell| matches!(cell.style, Style::Words | Style::Detail))
    }
}

pub struct Cell {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Words,
    /// Words that begin a row which breaks down the one above.
    Detail,
    Number,
    /// A number beside a bar of this length, from 0 to 1.
    Bar(f64),
    /// A number on a ground of this strength, from 0 to 1.
    Heat(f64),
}

impl Cell {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style }
    }

    pub fn words(text: impl Into<String>) -> Self {
        Self::new(text, Style::Words)
    }

    pub fn figure(text: impl Into<String>) -> Self {
        Self::new(text, Style::Number)
    }

    pub fn count(count: u64) -> Self {
        Self::figure(number(count))
    }

    pub fn bar(share: f64) -> Self {
        Self::new(percent(share), Style::Bar(share))
    }

    /// A count in a grid, where the largest is `most`.
    pub fn heat(count: u64, most: u64) -> Self {
        let text = if count == 0 { ".".into() } else { number(count) };
        Self::new(text, Style::Heat(crate::statistics::share(count, most)))
    }
}

pub enum Chart {
    /// A bar from zero for each row, with a whisker over its interval.
    Intervals { axis: Text, rows: Vec<Interval> },
    /// A count for each label.
    Columns { axis: Text, columns: Vec<(String, u64)> },
    /// Percentages at 1, 2, 3 and so on.
    Lines { axis: Text, lines: Vec<Line> },
}

pub struct Interval {
    pub name: String,
    pub colour: Colour,
    pub estimate: Estimate,
    pub caption: String,
}

pub struct Line {
    pub name: String,
    pub colour: Colour,
    pub values: Vec<f64>,
}

/// With commas between the thousands.
pub fn number(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", self::number(number / 1000), number % 1000),
    }
}

/// "Low to high".
pub fn range(low: String, high: String) -> Text {
    text!("range", low = low, high = high)
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn quantile(spread: &Spread, share: f64) -> String {
    spread.quantile(share).map_or(NOTHING.into(), number)
}

pub fn median(spread: &Spread) -> String {
    quantile(spread, 0.5)
}

/// The least of 1, 2, 5, 10, 20 and so on that covers a span in this many steps.
pub fn round_step(span: f64, steps: f64) -> f64 {
    let least = (span / steps).max(1.0);
    let magnitude = 10f64.powi((least as u64).ilog10() as i32);
    let mut round = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * magnitude);
    round.find(|step| *step >= least).unwrap_or(10.0 * magnitude)
}
