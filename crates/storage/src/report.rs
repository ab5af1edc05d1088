//! A run's report: its sections, how they are stored, and the whole as text.

mod composing;
mod plain_text;

use std::fmt;

pub(crate) use composing::sections;
use rules::{Text, text};
use serde::{Deserialize, Serialize};

use crate::table::printable;
use crate::{Error, Score};

/// How a run went. It displays as the text of an exported report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunReport {
    /// The run's score, which heads the report.
    pub score: Score,
    /// The rest, in order.
    pub sections: Vec<ReportSection>,
}

/// A titled part of a report. Its lines keep the language that the run was played in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportSection {
    topic: Topic,
    /// The rows of a map, which come before the lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub map: Vec<String>,
    lines: Vec<ReportLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Build,
    Kills,
    Messages,
    Map,
    /// Stands for a report that was lost.
    Lost,
}

/// One line of a section.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportLine {
    /// A count, a turn or a glyph that stands in the margin. It may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub margin: String,
    /// The words.
    pub text: String,
}

impl ReportLine {
    fn new(margin: impl ToString, text: &str) -> Self {
        Self { margin: printable(&margin.to_string()), text: printable(text.trim_end()) }
    }
}

impl ReportSection {
    fn new(topic: Topic, lines: Vec<ReportLine>) -> Self {
        Self { topic, map: Vec::new(), lines }
    }

    /// Its heading.
    pub fn title(&self) -> Text {
        match self.topic {
            Topic::Build => text!("report-build"),
            Topic::Kills => text!("report-kills"),
            Topic::Messages => text!("report-messages"),
            Topic::Map => text!("report-map"),
            Topic::Lost => text!("report-lost-title"),
        }
    }

    /// Its lines, or one that says that it has none.
    pub fn lines(&self) -> Vec<ReportLine> {
        match self.lines[..] {
            [] => vec![ReportLine::new("", &text!("report-none"))],
            _ => self.lines.clone(),
        }
    }
}

impl fmt::Display for RunReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", printable(&self.score.summary()))?;
        writeln!(f, "{}", text!("report-date", date = &self.score.date))?;
        self.sections.iter().try_for_each(|section| write!(f, "\n{section}"))
    }
}

impl fmt::Display for ReportSection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.title())?;
        let is_map = self.topic == Topic::Map;
        let mut map = self.map.iter().map(String::as_str).chain(is_map.then_some(""));
        map.try_for_each(|row| writeln!(f, "  {row}"))?;
        // Counts and turns line up on the right. A glyph is always one letter.
        let width = if is_map { 1 } else { 5 };
        self.lines().iter().try_for_each(|ReportLine { margin, text }| match margin.as_str() {
            "" => writeln!(f, "  {text}"),
            _ => writeln!(f, "  {margin:>width$}  {text}"),
        })
    }
}

/// The sections of a report that was lost with a damaged database.
pub(crate) fn lost() -> Vec<ReportSection> {
    vec![ReportSection::new(Topic::Lost, vec![ReportLine::new("", &text!("report-lost"))])]
}

/// Reads stored sections: JSON, or the plain text that earlier versions stored.
pub(crate) fn decode(stored: &str) -> Result<Vec<ReportSection>, Error> {
    match stored.starts_with('[') {
        true => Ok(serde_json::from_str(stored)?),
        false => Ok(plain_text::migrate(stored)),
    }
}
