//! Turning a run into the lines of its recording.

use std::collections::BTreeSet;

use rules::{Checksum, Command, Game, Observation, Report, Rules};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{ContentVersions, Header, Line, label, patch};

/// A viewer reaches any frame through at most this many patches.
const FRAMES_TO_A_WHOLE_ONE: u32 = 250;
const FRAMES_TO_A_CHECKSUM: u32 = 50;

#[derive(Clone, Default)]
pub(crate) struct Recorder {
    /// The lines that nobody has taken yet.
    pub lines: String,
    last: Option<Value>,
    since_whole: u32,
    since_checksum: u32,
    /// The last checksum that was written.
    checksum: Option<Checksum>,
    /// The rules of the last frame, by which a reload is noticed.
    rules: Option<Rules>,
    /// The checksums of the content's files that the recording has.
    written: BTreeSet<String>,
}

impl Recorder {
    pub fn begin(header: &Header) -> Self {
        let mut recorder = Self::default();
        recorder.write(header);
        recorder
    }

    /// Goes on with a recording whose last frame is not at hand.
    pub fn resume(game: &Game) -> Self {
        let mut recorder = Self { rules: Some(game.rules().clone()), ..Self::default() };
        recorder.write(&<Line>::Rules(label(game.rules())));
        recorder
    }

    /// Forgets the lines in hand, which follow on from some that are lost.
    pub fn record_gap(&mut self, header: Option<&Header>, game: &Game) {
        *self = header.map(Self::begin).unwrap_or_default();
        self.write(&<Line>::Gap);
        self.record_frame(game, None, &Report::default(), &game.observe());
    }

    pub fn record_frame(
        &mut self,
        game: &Game,
        command: Option<&Command>,
        report: &Report,
        seen: &Observation,
    ) {
        let rules = game.rules();
        let before = self.rules.replace(rules.clone());
        let before = before.filter(|_| command == Some(&Command::reload()));
        let content = before.map(|before| ContentVersions::of([&before, rules], &mut self.written));
        if content.is_some() {
            self.write(&<Line>::Rules(label(rules)));
        }
        let now = serde_json::to_value(seen).unwrap_or_default();
        let last = self.last.as_ref().filter(|_| self.since_whole < FRAMES_TO_A_WHOLE_ONE);
        let change = last.map(|last| patch::between(last, &now).unwrap_or(Map::new().into()));
        self.since_whole = if change.is_some() { self.since_whole + 1 } else { 0 };
        self.write(&Line::Frame {
            command: command.cloned(),
            turn: seen.turn,
            floor: seen.floor,
            report,
            whole: change.is_none(),
            seen: change.as_ref().unwrap_or(&now),
            content,
        });
        self.last = Some(now);
        self.since_checksum += 1;
        if self.since_checksum >= FRAMES_TO_A_CHECKSUM {
            self.record_checksum(game);
        }
    }

    /// Adds the checksum of the last frame, unless it has one.
    pub fn record_checksum(&mut self, game: &Game) {
        if std::mem::take(&mut self.since_checksum) > 0 {
            let checksum = *self.checksum.insert(game.checksum());
            self.lines += &Self::checksum_line(checksum);
        }
    }

    /// The checksum of the last frame, if it has one.
    pub fn fresh_checksum(&self) -> Option<Checksum> {
        self.checksum.filter(|_| self.since_checksum == 0)
    }

    pub fn checksum_line(checksum: Checksum) -> String {
        let mut recorder = Self::default();
        recorder.write(&<Line>::Checksum(checksum.to_string()));
        recorder.lines
    }

    fn write(&mut self, line: &impl Serialize) {
        // Plain data with text for keys always has a JSON form.
        self.lines += &serde_json::to_string(line).unwrap_or_default();
        self.lines.push('\n');
    }
}
