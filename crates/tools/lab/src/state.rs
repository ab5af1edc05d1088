//! A game's state as JSON. Other programs rely on these names: add to them, and change none.

use rules::{Game, Json, Observation, Report, unit_json};
use serde_json::Value;

use crate::driver::Answer;

/// The line that `play` prints after a command.
pub fn after(game: &Game, answer: &Answer, reveal: bool) -> Json {
    let mut state = of(&game.observe(), game.checksum().to_string(), answer);
    if reveal {
        state.set("units", Vec::from_iter(game.reveal().units.iter().map(unit_json)));
    }
    state
}

/// The same from what the player saw.
pub fn of(seen: &Observation, checksum: String, Answer { result, stopped }: &Answer) -> Json {
    let nothing = Report::default();
    let report = result.as_ref().unwrap_or(&nothing);
    let mut state = seen.json();
    state
        .set("ok", result.is_ok())
        .set("checksum", checksum)
        .set("events", &report.events)
        .set("messages", Vec::from_iter(report.messages.iter().map(ToString::to_string)));
    if let Err(refusal) = result {
        state.set("error", refusal.to_string());
    }
    if let Some(stopped) = stopped {
        state.set("stopped", &stopped.text).set("stop", stopped.id);
    }
    state
}

/// A state as a tree, to look fields up in.
pub fn tree(state: Json) -> Value {
    serde_json::from_slice(&state.into_bytes()).unwrap_or_default()
}
