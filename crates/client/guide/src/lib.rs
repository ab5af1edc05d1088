//! What teaches a new player: hints, suggested builds and the manual. It needs no window.

mod builds;
mod coach;
mod hints;
mod manual;
mod markup;

pub use builds::{Build, Builds};
pub use coach::{Coach, HintsSeen};
pub use hints::{Hint, Hints, Trigger, unworn};
pub use manual::{Block, Manual, Section};
pub use markup::{Span, Style, matches, spans};

/// Why one of this crate's RON files cannot be read.
pub type ReadError = ron::error::SpannedError;

/// Reads RON in which optional fields need no `Some(…)`.
fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let implicit_some = ron::extensions::Extensions::IMPLICIT_SOME;
    ron::Options::default().with_default_extension(implicit_some).from_str(text)
}
