//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use text::Text;

/// How many characters of a long line are kept before the fault, and in all.
const LEAD: usize = 50;
const WIDTH: usize = 100;

/// One fault in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The file's name. Empty if the fault lies in no one file.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause, and after a colon any suggestion.
    pub message: Text,
    /// The text of the line, cut short if it is long, and safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub marked: Range<usize>,
    /// The game can be played in spite of it.
    pub warning: bool,
}

/// A user's text must not steer a terminal, or turn the text around it backwards.
fn harmless(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().collect() } else { String::from(c) })
        .collect()
}

impl Problem {
    /// A problem at a byte offset of a file's text. Write the message as `cause: suggestion`.
    pub fn at(file: &str, text: &str, offset: usize, message: impl Into<Text>) -> Self {
        let start = text.floor_char_boundary(offset);
        Self::marking(
            file,
            text,
            start..start + crate::literal::word(&text[start..]).len(),
            message,
        )
    }

    /// A problem with some bytes of a file's text, which are marked as far as their first line goes.
    pub fn marking(file: &str, text: &str, bytes: Range<usize>, message: impl Into<Text>) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(bytes.start));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let fits = column + after.chars().take(WIDTH).count() <= WIDTH;
        let cut = before.char_indices().rev().nth(LEAD).filter(|_| !fits).map_or(0, |it| it.0);
        let room = WIDTH - before[cut..].chars().count().min(WIDTH);
        let kept = &after[..after.char_indices().nth(room).map_or(after.len(), |it| it.0)];
        let (marked, rest) = kept.split_at(kept.ceil_char_boundary(bytes.len().max(1)));
        let shown = |text: &str| harmless(&text.replace('\t', "    "));
        let mut excerpt = format!("{}{}", if cut > 0 { "…" } else { "" }, shown(&before[cut..]));
        let start = excerpt.len();
        excerpt += &shown(marked);
        let marked = start..excerpt.len();
        excerpt += &shown(rest);
        excerpt += if kept.len() < after.len() { "…" } else { "" };
        Self {
            file: file.into(),
            line,
            column,
            message: message.into(),
            excerpt,
            marked,
            warning: false,
        }
    }

    /// The same, as something that does not stop the game.
    pub fn into_warning(self) -> Self {
        Self { warning: true, ..self }
    }

    /// What is wrong, without the suggestion.
    pub fn cause(&self) -> &str {
        let outside_backticks =
            |&at: &usize| self.message[..at].matches('`').count().is_multiple_of(2);
        let colon = self.message.match_indices(": ").map(|it| it.0).find(outside_backticks);
        &self.message[..colon.unwrap_or(self.message.len())]
    }

    /// What to do about it.
    pub fn suggestion(&self) -> Option<&str> {
        self.message[self.cause().len()..].strip_prefix(": ")
    }

    /// Several lines of plain text: the cause, the place, the marked line and the suggestion.
    pub fn render(&self) -> String {
        let level = if self.warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(harmless(self.cause())));
        let mut place = Origin::path(harmless(&self.file));
        if !self.excerpt.is_empty() {
            place = place.line(self.line).char_column(self.column);
        }
        if !self.file.is_empty() {
            group = group.element(place);
        }
        if !self.excerpt.is_empty() && self.excerpt.get(self.marked.clone()).is_some() {
            let mark = AnnotationKind::Primary.span(self.marked.clone());
            group = group
                .element(Snippet::source(&self.excerpt).line_start(self.line).annotation(mark));
        }
        if let Some(suggestion) = self.suggestion() {
            group = group.element(Level::HELP.message(harmless(suggestion)));
        }
        // The place is given apart, as the excerpt's columns are not the file's. That leaves a
        // line for a second place, which is empty.
        let text = Renderer::plain().render(&[group]);
        text.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, message, .. } = self;
        let place =
            if file.is_empty() { String::new() } else { format!("{file}:{line}:{column}: ") };
        f.write_str(&harmless(&(place + message.as_str())))
    }
}

impl std::error::Error for Problem {}

/// Every fault found in one go, a line each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Each one [rendered](Problem::render), with an empty line between.
    pub fn render(&self) -> String {
        self.0.iter().map(Problem::render).collect::<Vec<_>>().join("\n\n")
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
