//! Running a recording's commands again.

use rules::{Command, Game, Refusal, Rules, Text, text};

use super::frame_check::FrameCheck;
use super::{Recording, is_bare, label};

/// What came of running a recording again.
pub enum Verdict {
    /// The run went the same way, and this is the game at the end.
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
        let frames = is_bare(&self.header().rules).then(FrameCheck::default);
        let may_be_other_rules = frames.is_some();
        match self.run_again(rules, frames) {
            Ok(game) => Verdict::Verified(game.into()),
            Err(_) if may_be_other_rules => Verdict::OtherRules,
            Err(verdict) => verdict,
        }
    }

    fn run_again(&self, at_hand: &Rules, mut frames: Option<FrameCheck>) -> Result<Game, Verdict> {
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
                && *fingerprint != label(game.rules())
            {
                game = Game::restore(&find(fingerprint)?, &game.snapshot())
                    .map_err(|why| refused("--resume", why))?;
            }
            let report = match (&mark.command, reloaded) {
                (None, _) => Ok(game.opening().clone()),
                (Some(_), Some(fingerprint)) => game.reload(&find(fingerprint)?),
                (Some(command), None) => game.play(command),
            };
            let command = || mark.command.as_ref().map(Command::to_string).unwrap_or_default();
            let report = report.map_err(|why| refused(&command(), why))?;
            if frames.as_mut().is_some_and(|it| !it.agrees(self, index, &game, &report)) {
                return Err(Verdict::OtherRules);
            }
            let checksum = mark
                .checksum
                .as_ref()
                .filter(|_| frames.as_ref().is_none_or(|it| !it.held_wording));
            if checksum.is_some_and(|it| *it != game.checksum().to_string()) {
                return Err(Verdict::Diverged(text!("replay-checksum-differs", turn = turn)));
            }
        }
        Ok(game)
    }
}
