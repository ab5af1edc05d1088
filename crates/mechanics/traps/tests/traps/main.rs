//! What the scenarios in `tests/haunted` cannot say.

mod effects;
mod floors;
mod leaks;
mod saving;
