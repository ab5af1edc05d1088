//! The score table and the list of saves as text for a terminal, and as CSV.

use rules::{Text, text};
use unicode_width::UnicodeWidthStr;

use crate::{Ending, Saved, Score};

const CSV_COLUMNS: [&str; 13] = [
    "number", "name", "clan", "ruleset", "seed", "floor", "grade", "score", "turns", "outcome",
    "cause", "ranked", "date",
];

fn titles() -> [Text; 13] {
    [
        text!("column-number"),
        text!("column-name"),
        text!("column-clan"),
        text!("column-ruleset"),
        text!("column-seed"),
        text!("column-floor"),
        text!("column-grade"),
        text!("column-score"),
        text!("column-turns"),
        text!("column-outcome"),
        text!("column-cause"),
        text!("column-ranked"),
        text!("column-date"),
    ]
}

fn cells(it: &Score, clean: fn(&str) -> String, outcome: &str, ranked: &str) -> [String; 13] {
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
        outcome.into(),
        clean(&it.cause),
        ranked.into(),
        clean(&it.date),
    ]
}

/// The rows of a table for people, under their titles.
fn rows(scores: &[Score]) -> Vec<[String; 13]> {
    let row = |it: &Score| {
        let outcome = match it.outcome {
            Ending::Playing => text!("outcome-playing"),
            Ending::Abandoned => text!("outcome-abandoned"),
            Ending::Dead => text!("outcome-dead"),
            Ending::Won => text!("outcome-won"),
        };
        let it = &Score { ruleset: it.table(), ..it.clone() };
        cells(it, printable, &outcome, &text!("ranking", ranked = it.ranked))
    };
    std::iter::once(titles().map(String::from)).chain(scores.iter().map(row)).collect()
}

/// The same for programs, which is the same in every language.
fn csv_rows(scores: &[Score]) -> impl Iterator<Item = [String; 13]> {
    let row = |it: &Score| {
        cells(it, inert, &it.outcome.to_string(), if it.ranked { "ranked" } else { "unranked" })
    };
    std::iter::once(CSV_COLUMNS.map(String::from)).chain(scores.iter().map(row))
}

/// Text with no character that would steer a terminal or turn the line round.
pub(crate) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// Aligned columns under their titles.
pub fn scores_as_table(scores: &[Score]) -> String {
    aligned(&rows(scores))
}

/// The same for runs in progress, each with the start of its id.
pub fn saves_as_table(saves: &[Saved]) -> String {
    let scores = Vec::from_iter(saves.iter().map(|it| it.score.clone()));
    let ids = saves.iter().map(|it| format!("{:.8}", it.run.to_string()));
    let rows = rows(&scores).into_iter().zip([text!("column-run").into()].into_iter().chain(ids));
    let row =
        |([_, name, clan, ruleset, seed, floor, _, score, turns, .., ranked, date], run): (
            [String; 13],
            _,
        )| [run, name, clan, ruleset, seed, floor, score, turns, ranked, date];
    aligned(&Vec::from_iter(rows.map(row)))
}

fn aligned<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. One that is set to a
/// European language splits a line at its semicolons, so a cell may begin after each.
fn inert(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(printable(text).split(';').map(guard)).join(";")
}

/// CSV with a header, in which no text is a formula. Excel reads UTF-8 only after a byte order
/// mark, so any that is not all ASCII begins with one.
pub fn scores_as_csv(scores: &[Score]) -> String {
    let (mut writer, mut csv) = (csv_core::Writer::new(), Vec::new());
    let more = |it: &Score| [rules::Seed::from_text(&it.seed).as_cell(), it.difficulty.to_string()];
    let titles = ["seed_text", "difficulty"].map(String::from);
    for (row, more) in csv_rows(scores).zip([titles].into_iter().chain(scores.iter().map(more))) {
        let row = [&row[..], &more].concat();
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
    format!("{}{}", if csv.is_ascii() { "" } else { "\u{feff}" }, String::from_utf8_lossy(&csv))
}
