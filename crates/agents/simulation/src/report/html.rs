//! The report as one page, which runs no script and loads nothing.

use super::parts::{Cell, Figure, Section, Style, Table};
use super::{Report, printable, svg};

const STYLE: &str = include_str!("page.css");

/// Makes any text safe between tags and inside quotes.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(printable(text), |text, (mark, entity)| text.replace(*mark, entity))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

impl Report {
    /// As a page with charts.
    pub fn html(&self) -> String {
        let title = escape(&self.title);
        let (lead, figures) = (each(&self.lead, |it| paragraph(it)), each(&self.figures, figure));
        let numbered = || self.sections.iter().enumerate();
        let links =
            each(numbered(), |(id, it)| format!("<a href=\"#s{id}\">{}</a>\n", escape(&it.title)));
        let sections = each(numbered(), |(id, it)| section(id, it));
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
            <header>\n<h1>{title}</h1>\n{lead}</header>\n<dl>\n{figures}</dl>\n\
            <nav>\n{links}</nav>\n<main>\n{sections}</main>\n</body>\n</html>\n"
        )
    }
}

fn paragraph(text: &str) -> String {
    let spans = each(text.split('`').enumerate(), |(index, span)| match index % 2 {
        0 => escape(span),
        _ => format!("<code>{}</code>", escape(span)),
    });
    format!("<p>{spans}</p>\n")
}

fn figure(Figure { label, value, note }: &Figure) -> String {
    let (label, value, note) = (escape(label), escape(value), escape(note));
    format!("<div><dt>{label}</dt><dd><b>{value}</b>{note}</dd></div>\n")
}

fn section(id: usize, section: &Section) -> String {
    let (title, note) = (escape(&section.title), paragraph(&section.note));
    let chart = each(&section.chart, |chart| svg::draw(chart, &section.title));
    let table = each(&section.table, table);
    let commands = each(&section.commands, |(purpose, command)| {
        format!("<h3>{}</h3>\n<pre>{}</pre>\n", escape(purpose), escape(command))
    });
    format!("<section id=\"s{id}\">\n<h2>{title}</h2>\n{note}{chart}{table}{commands}</section>\n")
}

fn table(table: &Table) -> String {
    let heads = each(table.heads.iter().enumerate(), |(column, head)| {
        let class = match table.rows.first().and_then(|row| row.get(column)).map(|it| it.style) {
            Some(Style::Heat(_)) => " class=\"heat\"",
            _ if table.is_wordy(column) => " class=\"words\"",
            _ => "",
        };
        format!("<th{class}>{}</th>", escape(head))
    });
    let rows = each(&table.rows, |row| format!("<tr>{}</tr>\n", each(row, cell)));
    format!("<div class=\"scroll\"><table>\n<tr>{heads}</tr>\n{rows}</table></div>\n")
}

fn cell(cell: &Cell) -> String {
    let text = escape(&cell.text);
    match cell.style {
        Style::Words => format!("<td class=\"words\">{text}</td>"),
        Style::Detail => format!("<td class=\"words detail\">{text}</td>"),
        Style::Number => format!("<td>{text}</td>"),
        Style::Bar(share) => format!("<td>{text}{}</td>", svg::bar(share)),
        Style::Heat(heat) => format!("<td class=\"heat\" style=\"--heat:{heat:.2}\">{text}</td>"),
    }
}
