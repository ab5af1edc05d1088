//! Dropping balls through the peg field outside any run.

use std::sync::Arc;

use engine::Seed;
use engine::prelude::*;

use crate::{PachinkoRules, PegField, Prize};

/// What each pocket pays, in each layout that a machine can have.
pub fn layouts(content: &Content) -> Result<Vec<Vec<u32>>, Refusal> {
    Ok(settings::<PachinkoRules>(content)?.layouts())
}

/// Drops balls through the peg field on every core, and counts those in each pocket.
pub fn trial(content: &Content, seed: Seed, balls: u64) -> Result<Vec<u64>, Refusal> {
    // No run has a floor 0, so a trial foretells no machine.
    Ok(settings::<PegField>(content)?.tally(seed, 0, balls))
}

fn settings<T: Settings>(content: &Content) -> Result<Arc<T>, Refusal> {
    content.has::<Prize>().then(|| content.settings()).ok_or(text!("no-pachinko").into())
}
