//! What the scenarios in `tests/haunted` cannot say.

mod floors;
mod leaks;
mod light;
