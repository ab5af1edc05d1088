//! All that is kept of a run besides its state: its recording, tally and last messages.

use std::collections::VecDeque;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use rules::{Command, Game, Message, Observation, Report};
use serde::{Deserialize, Serialize};

use crate::recording::Recorder;
use crate::tally::Tally;
use crate::{Header, NameIds, RunReport, Score, Start, calendar, report};

const MESSAGES_KEPT: usize = 100;

/// Tells a run from every other. It displays as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub(crate) i64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Follows one run. Tell it of every command that the game accepts.
#[derive(Clone)]
pub struct RunLog {
    pub(crate) notes: RunNotes,
    pub(crate) recorder: Recorder,
}

/// What a save keeps of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RunNotes {
    pub run: RunId,
    /// How many times it has been stored.
    pub revision: i64,
    pub start: Start,
    pub ranked: bool,
    /// Whether it lost its rank to something that the rules know nothing of.
    #[serde(default)]
    pub forfeited: bool,
    #[serde(default)]
    pub daily: bool,
    pub tally: Tally,
    /// The ids of the names in its score, once it has ended in death. A save needs none.
    #[serde(skip)]
    pub death: NameIds,
    pub messages: VecDeque<Message>,
}

impl RunNotes {
    pub fn score(&self, seen: &Observation, game: &Game) -> Score {
        let rules = game.rules();
        let (ruleset, ranked, daily) = (rules.name().into(), self.ranked, self.daily);
        let packs = rules.pack_names().into();
        let score = Score { ruleset, packs, ranked, daily, ..Score::default() }.advanced_to(seen);
        let earned = if rules.has_school() { game.earnings() } else { Default::default() };
        Score { earned, name_ids: self.death.with_clan(rules, seen), ..score }
    }
}

impl RunLog {
    /// Begins with a game that has had no command yet.
    pub fn begin(start: Start, game: &Game) -> Self {
        let run = RunId((RandomState::new().hash_one(std::time::SystemTime::now()) >> 1) as i64);
        let (ranked, recorder) = (start.is_ranked(), Recorder::begin(&Header::of(&start, game)));
        let notes = RunNotes {
            run,
            revision: 0,
            daily: matches!(&start, Start::Setup(setup) if calendar::is_daily(setup.seed) && !setup.has_options()),
            start,
            ranked,
            forfeited: false,
            tally: Tally::default(),
            death: NameIds::default(),
            messages: VecDeque::new(),
        };
        let mut run_log = Self { notes, recorder };
        run_log.take_in(game, None, game.opening());
        run_log
    }

    /// Notes a command that the game has just carried out, or [`Command::reload`] for a reload.
    pub fn note(&mut self, game: &Game, command: &Command, report: &Report) {
        self.take_in(game, Some(command), report);
    }

    fn take_in(&mut self, game: &Game, command: Option<&Command>, report: &Report) {
        let (seen, notes) = (game.observe(), &mut self.notes);
        notes.ranked &= !game.rules().is_modified();
        notes.tally.note(game, report, &seen);
        notes.death = NameIds::of_death(game.rules(), &seen, report).unwrap_or_default();
        notes.messages.extend(report.messages.iter().cloned());
        notes.messages.drain(..notes.messages.len().saturating_sub(MESSAGES_KEPT));
        self.recorder.record_frame(game, command, report, &seen);
    }

    /// Which run it follows.
    pub fn run(&self) -> RunId {
        self.notes.run
    }

    /// Makes the run unranked for good, as when the player is shown what they have not seen.
    pub fn forfeit_rank(&mut self) {
        (self.notes.ranked, self.notes.forfeited) = (false, true);
    }

    /// Whether it has lost its rank in that way, which its [`Observation`] does not show.
    pub fn has_forfeited_rank(&self) -> bool {
        self.notes.forfeited
    }

    /// How the run began.
    pub fn start(&self) -> &Start {
        &self.notes.start
    }

    /// The last messages, oldest first.
    pub fn messages(&self) -> &VecDeque<Message> {
        &self.notes.messages
    }

    /// The score of the run as it stands.
    pub fn score(&self, game: &Game) -> Score {
        self.notes.score(&game.observe(), game)
    }

    /// The report of the run as it stands.
    pub fn report(&self, game: &Game) -> RunReport {
        RunReport {
            score: self.score(game),
            sections: report::sections(game.rules(), &game.observe(), &self.notes),
        }
    }
}
