//! A recorded command in words.

use rules::{Command, Direction, Report};

use crate::recap;

/// Such as "Struck Ronin", "Moved north-east" or "Upgrade close combat".
pub(super) fn caption(command: Option<&Command>, report: &Report) -> String {
    let Some(command) = command else { return "The recording begins".into() };
    let way = Direction::ALL.into_iter().find(|&way| *command == Command::step(way));
    match (way, recap::deed(report)) {
        (Some(way), Some(deed)) if deed == recap::MOVED => format!("{deed} {}", compass(way)),
        (Some(_), Some(deed)) => deed,
        (Some(way), None) => format!("Went {}", compass(way)),
        (None, _) if *command == Command::wait() => "Waited".into(),
        (None, _) => {
            let words = command.to_string().replace('_', " ");
            let mut letters = words.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}

fn compass(way: Direction) -> &'static str {
    match way {
        Direction::North => "north",
        Direction::East => "east",
        Direction::South => "south",
        Direction::West => "west",
        Direction::NorthEast => "north-east",
        Direction::SouthEast => "south-east",
        Direction::SouthWest => "south-west",
        Direction::NorthWest => "north-west",
    }
}
