//! What the scenarios in `tests/haunted` cannot say.

mod learning;
mod secrecy;
