//! Commands that a mechanic adds to the lab, to study its content outside any run.

use content::Content;
use serde_json::Value;

use crate::{Refusal, Seed};

/// One such command. Besides its own flags it gets `--seed`, `--ruleset` and `--content`.
#[derive(Clone, Copy)]
pub struct LabTool {
    /// The word that runs it.
    pub name: &'static str,
    /// Its line of `--help`.
    pub about: &'static str,
    /// The whole numbers that it requires.
    pub flags: &'static [NumberFlag],
    /// Gives the line of JSON to print. The numbers are in the order of the flags.
    pub run: fn(&Content, Seed, &[u64]) -> Result<Value, Refusal>,
}

/// A flag of a [`LabTool`].
pub struct NumberFlag {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// Its line of `--help`.
    pub help: &'static str,
    /// The largest number that it takes.
    pub most: u64,
}
