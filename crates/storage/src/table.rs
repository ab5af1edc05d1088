//! The score table as text for a terminal, and as CSV.

use unicode_width::UnicodeWidthStr;

use crate::Score;

const COLUMNS: [&str; 13] = [
    "number", "name", "clan", "ruleset", "seed", "floor", "grade", "score", "turns", "outcome",
    "cause", "ranked", "date",
];

fn rows(scores: &[Score], clean: fn(&str) -> String) -> Vec<[String; 13]> {
    let row = |it: &Score| {
        [
            it.number.to_string(),
            clean(&it.name),
            clean(&it.clan),
            clean(&it.ruleset),
            clean(&it.seed),
            it.floor.to_string(),
            clean(&it.grade),
            it.score.to_string(),
            it.turns.to_string(),
            it.outcome.to_string(),
            clean(&it.cause),
            if it.ranked { "ranked" } else { "unranked" }.into(),
            clean(&it.date),
        ]
    };
    std::iter::once(COLUMNS.map(String::from)).chain(scores.iter().map(row)).collect()
}

/// Text with no character that would steer a terminal or turn the line round.
pub(crate) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// Aligned columns under their titles.
pub fn scores_as_table(scores: &[Score]) -> String {
    let rows = rows(scores, printable);
    let widths: [usize; 13] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; 13]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// CSV with a header. Text that a spreadsheet would take for a formula gets an apostrophe in front.
pub fn scores_as_csv(scores: &[Score]) -> String {
    let inert = |text: &str| match text.starts_with(['=', '+', '-', '@']) {
        true => format!("'{}", printable(text)),
        false => printable(text),
    };
    let (mut writer, mut csv) = (csv_core::Writer::new(), Vec::new());
    for row in rows(scores, inert) {
        for (column, cell) in row.iter().enumerate() {
            // Room for every byte to be a doubled quote, and for what stands around them.
            let mut room = vec![0; 2 * cell.len() + 8];
            let (_, _, field) = writer.field(cell.as_bytes(), &mut room);
            let (_, end) = match column + 1 < row.len() {
                true => writer.delimiter(&mut room[field..]),
                false => writer.terminator(&mut room[field..]),
            };
            csv.extend(&room[..field + end]);
        }
    }
    String::from_utf8_lossy(&csv).into_owned()
}
