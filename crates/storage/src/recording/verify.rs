//! Running a recording's commands again.

use rules::{Command, Game, Refusal, Rules, Text, text};

use super::Recording;

/// What came of running a recording again.
pub enum Verdict {
    /// Every checksum agreed, and this is the game at the end.
    Verified(Box<Game>),
    /// It was made under other rules, or has lost commands, so it can only be watched.
    OtherRules,
    /// The run went another way, as this says.
    Diverged(Text),
}

impl Recording {
    /// Plays its commands, if these are the rules that it was made under. One with a reload brings
    /// its own content, and needs only the same mechanics.
    pub fn verify(&self, rules: &Rules) -> Verdict {
        self.run_again(rules).map_or_else(|verdict| verdict, |game| Verdict::Verified(game.into()))
    }

    fn run_again(&self, at_hand: &Rules) -> Result<Game, Verdict> {
        let find = |fingerprint: &str| {
            let rules = self.versions.rules(fingerprint, at_hand).filter(|_| !self.has_gap);
            rules.ok_or(Verdict::OtherRules)
        };
        let header = self.header();
        let mut game = header
            .start
            .begin(&find(&header.rules)?)
            .map_err(|why| Verdict::Diverged(why.into()))?;
        for (index, mark) in self.marks().iter().enumerate() {
            let turn = mark.turn;
            let refused = |what: &str, why: Refusal| {
                Verdict::Diverged(text!(
                    "replay-refused",
                    command = what.escape_debug().to_string(),
                    turn = turn,
                    why = why
                ))
            };
            let named = self.changes.get(&index).map_or(&[][..], Vec::as_slice);
            let (reloaded, resumed) = match named.split_last() {
                Some((last, rest)) if mark.command == Some(Command::reload()) => (Some(last), rest),
                _ => (None, named),
            };
            // Of the times that the save was taken up, only the last led to a command.
            if let Some(fingerprint) = resumed.last()
                && *fingerprint != game.rules().fingerprint().to_string()
            {
                game = Game::restore(&find(fingerprint)?, &game.snapshot())
                    .map_err(|why| refused("--resume", why))?;
            }
            if let Some(command) = &mark.command {
                let played = match reloaded {
                    Some(fingerprint) => game.reload(&find(fingerprint)?),
                    None => game.play(command),
                };
                played.map_err(|why| refused(&command.to_string(), why))?;
            }
            if mark.checksum.as_ref().is_some_and(|it| *it != game.checksum().to_string()) {
                return Err(Verdict::Diverged(text!("replay-checksum-differs", turn = turn)));
            }
        }
        Ok(game)
    }
}
