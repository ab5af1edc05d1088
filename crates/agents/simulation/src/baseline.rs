//! Runs that were played earlier, perhaps by another build of the program.

use std::io::BufRead;

use rules::encoding::{Lines, unknown_encoding};
use rules::{Seed, Text, text};
use serde::Deserialize;

use crate::{Entry, Fate, Summary};

/// A longer line is not one of ours, and is not read to its end.
const LONGEST_LINE: usize = 1 << 20;

/// What a comparison needs of a run. Only the first five fields are sure to be in a saved line.
#[derive(Clone, Deserialize)]
pub(crate) struct Brief {
    pub seed: String,
    pub clan: String,
    pub outcome: Fate,
    pub floor: u32,
    pub turns: u64,
    pub hp: Option<u32>,
    pub checksum: Option<String>,
    pub killer: Option<String>,
    side: Option<String>,
}

impl Brief {
    pub fn of(run: &Summary) -> Self {
        Self {
            seed: run.seed.clone(),
            clan: run.clan.clone(),
            outcome: run.outcome,
            floor: run.floor,
            turns: run.turns,
            hp: Some(run.hp),
            checksum: run.checksum.clone(),
            killer: run.killer.clone(),
            side: None,
        }
    }

    pub fn entry(&self) -> Entry {
        Entry { seed: Seed::from_text(&self.seed), clan: self.clan.clone() }
    }
}

/// The saved output of `simulate --json`.
pub struct Baseline {
    pub(crate) name: String,
    pub(crate) runs: Vec<Brief>,
}

impl Baseline {
    /// Reads up to `most` runs, of one clan or of all. Of a comparison it takes the side `after`.
    pub fn read(
        name: &str,
        input: impl BufRead,
        clan: Option<&str>,
        most: u64,
    ) -> Result<Self, Text> {
        let (name, mut runs) = (name.escape_debug().to_string(), Vec::new());
        let mut lines = Lines::new(input, LONGEST_LINE);
        for number in 1u64.. {
            let line = lines
                .read()
                .map_err(|error| text!("cannot-read", file = &name, error = error.to_string()))?;
            let Some(line) = line.filter(|_| (runs.len() as u64) < most) else { break };
            if line.is_garbled {
                return Err(text!(
                    "baseline-garbled",
                    file = name,
                    line = number,
                    why = unknown_encoding()
                ));
            }
            let line = line.text.trim();
            if line.is_empty() {
                continue;
            }
            let run: Brief = serde_json::from_str(line).map_err(|error| {
                let error = crate::printable(&error.to_string());
                text!("baseline-bad-line", file = &name, line = number, error = error)
            })?;
            if run.side.as_deref() != Some("before") && clan.is_none_or(|clan| clan == run.clan) {
                runs.push(run);
            }
        }
        match (runs.is_empty(), clan) {
            (false, _) => Ok(Self { name, runs }),
            (true, None) => Err(text!("baseline-empty", file = name)),
            (true, Some(clan)) => Err(text!(
                "baseline-lacks-clan",
                file = name,
                clan = clan.escape_debug().to_string()
            )),
        }
    }

    /// The seeds and clans of its runs, in order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        self.runs.iter().map(Brief::entry)
    }
}
