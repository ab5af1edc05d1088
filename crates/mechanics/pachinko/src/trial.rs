//! Dropping balls through the peg field outside any run.

use std::sync::Arc;

use engine::prelude::*;
use engine::{LabTool, NumberFlag, Seed};
use serde_json::{Value, json};

use crate::{PachinkoRules, PegField, Prize};

pub(crate) const TOOL: LabTool = LabTool {
    name: "pachinko",
    about: "Drop balls through the peg field, with no bank, and print where they land as a line of JSON",
    flags: &[
        NumberFlag { name: "layout", help: "Which row of payouts, from 1", most: u64::MAX },
        NumberFlag { name: "balls", help: "How many balls", most: 100_000_000 },
    ],
    run: |content, seed, numbers| payout(content, seed, numbers[0], numbers[1]),
};

fn payout(content: &Content, seed: Seed, layout: u64, balls: u64) -> Result<Value, Refusal> {
    let layouts = layouts(content)?;
    let chosen = (1..).zip(&layouts).find(|&(number, _)| number == layout);
    let (_, payouts) = chosen.ok_or_else(|| text!("no-such-layout", layouts = layouts.len()))?;
    let pockets = trial(content, seed, balls)?;
    let paid: u64 = pockets.iter().zip(payouts).map(|(n, &pays)| n * u64::from(pays)).sum();
    Ok(json!({"balls": balls, "paid": paid, "pockets": pockets}))
}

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
