//! `docs/manual.md`, divided into sections that can be searched.

use crate::{Span, matches, spans};

/// The player's manual.
pub struct Manual {
    /// One for each heading, in order.
    pub sections: Vec<Section>,
}

/// A heading and what stands under it.
pub struct Section {
    /// The heading.
    pub title: String,
    /// What links call it.
    pub anchor: String,
    /// The number of `#` before the heading.
    pub level: usize,
    /// Its contents.
    pub blocks: Vec<Block>,
}

/// A part of a section.
#[derive(Debug, PartialEq)]
pub enum Block {
    /// Running text.
    Paragraph(Vec<Span>),
    /// An entry of a list, with its number if it has one.
    Item(Option<u32>, Vec<Span>),
    /// Rows of cells, the headings first.
    Table(Vec<Vec<Vec<Span>>>),
}

impl Manual {
    /// The one that comes with the game.
    pub fn bundled() -> Self {
        Self::read(include_str!("../../../../docs/manual.md"))
    }

    /// Reads Markdown. Whatever comes before the first heading is left out.
    pub fn read(markdown: &str) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        let mut lines = markdown.lines().map(str::trim).peekable();
        while let Some(line) = lines.next() {
            let block = if line.is_empty() {
                continue;
            } else if line.starts_with('#') {
                sections.push(Section::headed(line));
                continue;
            } else if line.starts_with('|') {
                let rest = std::iter::from_fn(|| lines.next_if(|next| next.starts_with('|')));
                // The first of the rest only rules off the headings.
                Block::Table([line].into_iter().chain(rest.skip(1)).map(cells).collect())
            } else {
                let item = list_item(line);
                let mut text = item.map_or(line, |(_, text)| text).to_owned();
                // As in Markdown, a line that begins "20." does not break into a paragraph.
                let continues = |next: &&str| {
                    let begins_item = list_item(next)
                        .is_some_and(|(number, _)| item.is_some() || number.is_none_or(|n| n == 1));
                    !next.is_empty() && !next.starts_with(['#', '|']) && !begins_item
                };
                while let Some(next) = lines.next_if(continues) {
                    text.extend([" ", next]);
                }
                match item {
                    Some((number, _)) => Block::Item(number, spans(&text)),
                    None => Block::Paragraph(spans(&text)),
                }
            };
            if let Some(section) = sections.last_mut() {
                section.blocks.push(block);
            }
        }
        Self { sections }
    }

    /// The section that a link names.
    pub fn section(&self, anchor: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.anchor == anchor)
    }

    /// The sections that hold every word of a query, each with its number of matches.
    pub fn search(&self, query: &str) -> Vec<(&Section, usize)> {
        let holds_all =
            |section: &&Section| query.split_whitespace().all(|it| section.count(it) > 0);
        self.sections.iter().filter(holds_all).map(|it| (it, it.count(query))).collect()
    }
}

impl Section {
    fn headed(line: &str) -> Self {
        let title = line.trim_start_matches('#');
        let level = line.len() - title.len();
        let mut anchor = title.trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || letter == '-');
        Self { title: title.trim().into(), anchor, level, blocks: Vec::new() }
    }

    /// All of its text but the title.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.blocks.iter().flat_map(|block| -> Vec<_> {
            match block {
                Block::Paragraph(spans) | Block::Item(_, spans) => spans.iter().collect(),
                Block::Table(rows) => rows.iter().flatten().flatten().collect(),
            }
        })
    }

    fn count(&self, query: &str) -> usize {
        let texts = self.spans().map(|span| &span.text).chain([&self.title]);
        texts.map(|text| matches(text, query).len()).sum()
    }
}

fn cells(row: &str) -> Vec<Vec<Span>> {
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(|cell| spans(cell.trim())).collect()
}

fn list_item(line: &str) -> Option<(Option<u32>, &str)> {
    if let Some(text) = line.strip_prefix("- ") {
        return Some((None, text));
    }
    let (number, text) = line.split_once(". ")?;
    Some((Some(number.parse().ok()?), text))
}
