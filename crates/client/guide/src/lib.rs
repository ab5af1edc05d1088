//! What teaches a new player: hints, suggested builds and the manual. It needs no window.

mod coach;
mod manual;
mod markup;
mod triggers;

pub use coach::{Coach, HintsSeen};
pub use manual::{Block, Manual, Section};
pub use markup::{Span, Style, matches, spans};
pub use presentation::{Build, Builds, ConfigFile, Hint, Hints, Trigger};
pub use triggers::unworn;
