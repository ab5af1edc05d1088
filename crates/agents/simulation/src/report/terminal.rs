//! The report for a terminal.

use unicode_width::UnicodeWidthStr;

use super::Report;
use super::parts::{Cell, Section, Style, Table};

const WIDTH: usize = 100;

/// The text with its control characters spelled out, so that a name cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let spell = |letter: char| match letter.is_control() {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

impl Report {
    /// As plain text, without the charts.
    pub fn text(&self) -> String {
        let mut lines = heading(&self.title, '=');
        lines.extend(self.lead.iter().map(|line| printable(line)));
        lines.push(String::new());
        let figures = self.figures.iter();
        lines.extend(figures.map(|it| format!("{:<13} {} ({})", it.label, it.value, it.note)));
        lines.extend(self.sections.iter().flat_map(section));
        lines.join("\n")
    }
}

fn heading(title: &str, rule: char) -> Vec<String> {
    vec![title.into(), rule.to_string().repeat(title.width())]
}

fn section(section: &Section) -> Vec<String> {
    let mut lines = vec![String::new()];
    lines.extend(heading(&section.title, '-'));
    lines.extend(wrap(&printable(&section.note)));
    if let Some(table) = &section.table {
        lines.push(String::new());
        lines.extend(columns(table));
    }
    for (purpose, command) in &section.commands {
        lines.extend([String::new(), printable(purpose), format!("  {}", printable(command))]);
    }
    lines
}

fn wrap(paragraph: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| line.width() + word.width() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

fn columns(table: &Table) -> Vec<String> {
    let text = |cell: &Cell| match cell.style {
        Style::Detail => format!("  {}", printable(&cell.text)),
        _ => printable(&cell.text),
    };
    let mut rows = vec![table.heads.clone()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(text).collect()));
    let widest = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
    let widths: Vec<usize> = (0..table.heads.len()).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).enumerate().map(|(column, (text, width))| {
            let gap = " ".repeat(width - text.width());
            if table.is_wordy(column) { format!("{text}{gap}") } else { format!("{gap}{text}") }
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_string()
    };
    rows.iter().map(line).collect()
}
