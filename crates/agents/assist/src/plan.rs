//! What the player can ask for.

use rules::{Command, Direction, Pos, Refusal, text};

/// A wish that takes many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Fetch the items that were seen, run the errands, and walk to the nearest unseen place.
    Explore,
    /// Walk to a known tile.
    Travel(Pos),
    /// Keep going this way, round the bends of a corridor.
    Run(Direction),
    /// Wait and heal until nothing more is to be gained.
    Rest,
    /// Search from here this many times, or until something is found.
    Search(u32),
}

impl Plan {
    /// Reads `explore`, `travel X,Y`, `run DIRECTION`, `rest` or `search TIMES`; none for anything else.
    pub fn parse(command: &Command) -> Option<Result<Self, Refusal>> {
        let text = command.to_string();
        let (verb, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let (plan, usage) = match verb {
            "explore" => (rest.is_empty().then_some(Self::Explore), "explore"),
            "travel" => (rest.parse().ok().map(Self::Travel), "travel X,Y"),
            "run" => (rest.parse().ok().map(Self::Run), "run n|ne|e|se|s|sw|w|nw"),
            "rest" => (rest.is_empty().then_some(Self::Rest), "rest"),
            "search" if !rest.is_empty() => {
                (rest.parse().ok().filter(|&times| times > 0).map(Self::Search), "search [TIMES]")
            }
            _ => return None,
        };
        Some(plan.ok_or_else(|| text!("write-it-as", usage = usage).into()))
    }
}
