//! Invariants of whole games, and the API's own promises. The rules one by one are tested by the
//! scenario files beside each mechanic.

mod content;
mod cycles;
mod debugging;
mod endings;
mod explanations;
mod floors;
mod forecasts;
mod hidden_threats;
mod layers;
mod modes;
mod optional_mechanics;
mod random_triggers;
mod recorded_runs;
mod reloads;
mod runs;
mod setup;
mod support;
mod triggers;
