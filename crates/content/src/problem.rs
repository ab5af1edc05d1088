//! What is wrong with a file, and where.

use std::fmt;

/// One fault in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
}

impl Problem {
    /// A problem at a byte offset of a file's text.
    pub fn at(file: &str, text: &str, offset: usize, message: impl Into<String>) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self { file: file.into(), line, column, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}:{}:{}: {}", self.file, self.line, self.column, self.message);
        // Messages quote the user's text, which must not steer a terminal.
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(f, "{}", c.escape_default()),
            false => write!(f, "{c}"),
        })
    }
}

impl std::error::Error for Problem {}

/// Every fault found in one go, a line each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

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

/// Says that `name` is no known `noun`, and offers the nearest choice or a short list of them.
pub fn unknown<'a>(noun: &str, name: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_QUOTE: usize = 60;
    const LONGEST_LIST: usize = 16;
    let name: String = name.chars().take(LONGEST_QUOTE).collect();
    let lower = name.to_lowercase();
    let choices: Vec<&str> = choices.into_iter().collect();
    let nearest = choices
        .iter()
        .map(|choice| (strsim::damerau_levenshtein(&lower, &choice.to_lowercase()), choice))
        .filter(|(distance, _)| *distance <= (lower.len() / 3).max(1))
        .min();
    let help = match nearest {
        Some((0, choice)) => format!(": letter case matters here, so write `{choice}`"),
        Some((_, choice)) => format!(": did you mean `{choice}`?"),
        None if (1..=LONGEST_LIST).contains(&choices.len()) => {
            format!(": expected one of {}", choices.join(", "))
        }
        None => String::new(),
    };
    format!("unknown {noun} `{}`{help}", name.escape_debug())
}
