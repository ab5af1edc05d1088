//! `replay`: a recording, played to its end.

use std::path::PathBuf;
use std::process::ExitCode;

use launch::RulesFlags;
use rules::{Ruleset, text};
use storage::{Recording, Verdict};

use crate::{Stop, print_json, remark, state};

/// Play a recording to its end and print the last state; under the rules that made it, also run
/// its commands again and compare the checksums
#[derive(clap::Args)]
pub struct Replay {
    /// The recording
    file: PathBuf,
    /// List the units out of sight too, if the commands could be run again
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let mut recording = Recording::open(&self.file)?;
        let flagged =
            self.rules.ruleset.as_deref().map_or(Ok(Ruleset::classic()), Ruleset::named)?;
        // One that this version lacks can still be played, though not verified.
        let ruleset = Ruleset::named(&recording.header().ruleset).unwrap_or(flagged);
        let rules = self.rules.rules_named(ruleset.name())?;
        let mut last = recording.frame(0)?;
        for index in 1..recording.marks().len() {
            last = recording.frame(index)?;
        }
        let answer = Ok(last.report).into();
        let (code, why) = match recording.verify(&rules) {
            Verdict::Verified(game) => {
                return print_json(state::after(&game, &answer, self.reveal))
                    .map(|()| ExitCode::SUCCESS);
            }
            Verdict::OtherRules => (ExitCode::SUCCESS, text!("replay-other-rules")),
            Verdict::Diverged(why) => (ExitCode::FAILURE, why),
        };
        remark(text!("replay-unverified", why = why));
        let checksum = recording.marks().last().and_then(|mark| mark.checksum.clone());
        print_json(state::of(&last.seen, checksum.unwrap_or_default(), &answer)).map(|()| code)
    }
}
