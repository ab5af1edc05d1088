//! The marks inside a line of Markdown, and finding words in it.

use std::ops::Range;

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// The text, without its marks.
    pub text: String,
    /// How it is set.
    pub style: Style,
}

/// How a run of text is set.
#[derive(Clone, Debug, PartialEq)]
pub enum Style {
    /// No mark.
    Plain,
    /// `**text**`
    Bold,
    /// `*text*`
    Italic,
    /// Between backticks.
    Code,
    /// `{action}`: the text is the stable name of an action, to be shown as its key.
    Key,
    /// `[text](#anchor)`, with the anchor.
    Link(String),
}

/// Splits a line at its marks, which do not nest. One that is never closed stays as it is typed.
pub fn spans(line: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (text, after) = rest.split_at(first.len_utf8());
        let (text, style, after) = marked(rest).unwrap_or((text, Style::Plain, after));
        match spans.last_mut() {
            Some(last) if last.style == Style::Plain && style == Style::Plain => last.text += text,
            _ => spans.push(Span { text: text.into(), style }),
        }
        rest = after;
    }
    spans
}

/// The marked run that a text begins with, and what follows it.
fn marked(text: &str) -> Option<(&str, Style, &str)> {
    const PAIRS: [(&str, &str, Style); 4] = [
        ("**", "**", Style::Bold),
        ("*", "*", Style::Italic),
        ("`", "`", Style::Code),
        ("{", "}", Style::Key),
    ];
    if let Some(link) = text.strip_prefix('[') {
        let (words, rest) = link.split_once(']')?;
        let (target, rest) = rest.strip_prefix('(')?.split_once(')')?;
        // Other pages are not in the game.
        let style = target.strip_prefix('#').map_or(Style::Plain, |it| Style::Link(it.into()));
        return Some((words, style, rest));
    }
    PAIRS.into_iter().find_map(|(open, close, style)| {
        let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
        (!inside.is_empty()).then_some((inside, style, rest))
    })
}

/// Where the words of a query are in a text, whatever their case: in order, and never overlapping.
pub fn matches(text: &str, query: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        let lengths = query.split_whitespace().filter_map(|word| prefix(&text[start..], word));
        let Some(end) = lengths.max().map(|length| start + length) else { continue };
        match found.last_mut() {
            Some(last) if last.end >= start => last.end = last.end.max(end),
            _ => found.push(start..end),
        }
    }
    found
}

/// The bytes that a word takes at the start of a text, if it is there.
fn prefix(text: &str, word: &str) -> Option<usize> {
    let mut letters = text.chars();
    word.chars().try_fold(0, |length, wanted| {
        let letter = letters.next()?;
        letter.to_lowercase().eq(wanted.to_lowercase()).then_some(length + letter.len_utf8())
    })
}
