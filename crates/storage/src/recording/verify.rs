//! Running a recording's commands again.

use rules::{Game, Rules};

use super::Recording;

/// What came of running a recording again.
pub enum Verdict {
    /// Every checksum agreed, and this is the game at the end.
    Verified(Box<Game>),
    /// It was made under other rules, or has lost commands, so it can only be watched.
    OtherRules,
    /// The run went another way, as this says.
    Diverged(String),
}

impl Recording {
    /// Plays its commands, if these are the rules that it was made under.
    pub fn verify(&self, rules: &Rules) -> Verdict {
        if self.rules != Some(rules.fingerprint().to_string()) {
            return Verdict::OtherRules;
        }
        self.run_again(rules).map_or_else(Verdict::Diverged, |game| Verdict::Verified(game.into()))
    }

    fn run_again(&self, rules: &Rules) -> Result<Game, String> {
        let mut game = self.header().start.begin(rules)?;
        for mark in self.marks() {
            let turn = mark.turn;
            if let Some(command) = &mark.command {
                let name = command.to_string();
                game.play(command).map_err(|why| {
                    format!("`{}` is refused in turn {turn}: {why}", name.escape_debug())
                })?;
            }
            if mark
                .checksum
                .as_ref()
                .is_some_and(|checksum| *checksum != game.checksum().to_string())
            {
                return Err(format!("the checksum of turn {turn} differs"));
            }
        }
        Ok(game)
    }
}
