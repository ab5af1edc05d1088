//! `pachinko`: what a layout returns over many balls.

use std::process::ExitCode;

use launch::{LaunchError, RulesFlags};
use rules::Seed;
use serde_json::json;

use crate::{Stop, print};

const MOST_BALLS: u64 = 100_000_000;

/// Drop balls through the peg field, with no bank, and print where they land as a line of JSON
#[derive(clap::Args)]
pub struct Pachinko {
    /// Which row of payouts, from 1
    #[arg(long)]
    layout: usize,
    /// How many balls
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=MOST_BALLS))]
    balls: u64,
    /// A whole number below 2^64, or any text
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    seed: String,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Pachinko {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let rules = self.rules.rules()?;
        let layouts = ::pachinko::layouts(rules.content())?;
        let unknown = || LaunchError(format!("--layout must be from 1 to {}", layouts.len()));
        let payouts =
            self.layout.checked_sub(1).and_then(|it| layouts.get(it)).ok_or_else(unknown)?;
        let pockets = ::pachinko::trial(rules.content(), Seed::from_text(&self.seed), self.balls)?;
        let paid: u64 = pockets.iter().zip(payouts).map(|(n, &pays)| n * u64::from(pays)).sum();
        print(json!({"balls": self.balls, "paid": paid, "pockets": pockets}))?;
        Ok(ExitCode::SUCCESS)
    }
}
