//! What the scenarios in `tests/haunted` cannot say.

mod broodmother;
mod mahito;
mod nests;
mod pursuit;
mod shrine;
