//! A recorded command in words.

use rules::{Command, Direction, Report, Side, text};
use session::recap;

/// Such as "Struck Ronin", "Moved north-east" or "Upgrade close combat".
pub(super) fn caption(command: Option<&Command>, report: &Report) -> String {
    let Some(command) = command else { return text!("caption-recording-begins").into() };
    let way = Direction::ALL.into_iter().find(|&way| *command == Command::step(way));
    let has_moved = report.events.iter().any(|it| {
        it.kind == "moved" && it.actor.as_ref().is_some_and(|by| by.side == Side::Player)
    });
    match (way, recap::deed(report)) {
        (Some(way), Some(deed)) if has_moved => format!("{deed} {}", recap::compass(way)),
        (Some(_), Some(deed)) => deed.into(),
        (Some(way), None) => text!("caption-went", direction = recap::compass(way)).into(),
        (None, _) if *command == Command::wait() => text!("caption-waited").into(),
        (None, _) => {
            let words = command.to_string().replace('_', " ");
            let mut letters = words.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}
