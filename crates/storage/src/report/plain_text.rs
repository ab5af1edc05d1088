//! The migration of reports that were stored as English text, with a blank line before each section.

use super::{ReportLine, ReportSection, Topic};

/// The titles as they were stored. They never change, whatever becomes of today's wording.
const TITLES: [(&str, Topic); 4] = [
    ("Build", Topic::Build),
    ("Kills", Topic::Kills),
    ("Last messages", Topic::Messages),
    ("Last map", Topic::Map),
];

pub(super) fn migrate(stored: &str) -> Vec<ReportSection> {
    stored.trim_start().split("\n\n").filter_map(section).collect()
}

fn section(stored: &str) -> Option<ReportSection> {
    let mut lines = stored.lines();
    let title = lines.next()?;
    let &(_, topic) = TITLES.iter().find(|(known, _)| *known == title)?;
    let mut lines = lines.map(|line| line.strip_prefix("  ").unwrap_or(line));
    let rows = lines.by_ref().take(if topic == Topic::Map { usize::MAX } else { 0 });
    let map = rows.take_while(|row| !row.is_empty()).map(String::from).collect();
    let line = |line: &str| match line.trim_start().split_once("  ") {
        Some((margin, text)) if topic != Topic::Build => ReportLine::new(margin, text),
        _ => ReportLine::new("", line),
    };
    let lines = lines.filter(|&line| line != "None").map(line).collect();
    Some(ReportSection { topic, map, lines })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_keeps_its_indents_and_its_legend() {
        let stored = "\nKills\n  None\n\nLast map\n   ##\n  #@.\n  \n  Attic\n  @  Mai\n";
        let sections = migrate(stored);
        assert_eq!(sections[0], ReportSection::new(Topic::Kills, Vec::new()));
        assert_eq!(sections[1].map, [" ##", "#@."]);
        assert_eq!(sections[1].lines, [ReportLine::new("", "Attic"), ReportLine::new('@', "Mai")]);
        assert_eq!(String::from_iter(sections.iter().map(|it| format!("\n{it}"))), stored);
    }
}
