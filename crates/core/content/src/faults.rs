//! The files of one load, and the faults found in them.

use std::collections::BTreeMap;
use std::sync::Arc;

use text::Text;

use crate::Problem;
use crate::tree::Place;

/// Finding a line costs a pass over its file, so a flood of faults is cut short.
const MOST_FAULTS: usize = 100;

#[derive(Clone)]
pub(crate) struct File {
    pub name: String,
    pub text: Arc<str>,
}

impl File {
    pub fn problem(&self, place: Place, message: impl Into<Text>) -> Problem {
        Problem::marking(&self.name, &self.text, place.start..place.end, message)
    }

    pub fn line_of(&self, place: Place) -> usize {
        self.problem(place, "").line
    }
}

/// In the order of their files and lines. What several entries inherit is listed once.
#[derive(Default)]
pub(crate) struct Faults {
    found: BTreeMap<(Place, String), Text>,
    closed: bool,
}

impl Faults {
    pub fn add(&mut self, place: Place, message: impl Into<Text>) {
        if !self.is_full() {
            let message = message.into();
            self.found.insert((place, message.to_string()), message);
        }
    }

    /// Adds a fault after which it would take too long to look for more.
    pub fn add_last(&mut self, place: Place, message: Text) {
        self.add(place, message);
        self.closed = true;
    }

    pub fn is_full(&self) -> bool {
        self.closed || self.found.len() >= MOST_FAULTS
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub fn problems(&self, files: &[File]) -> Vec<Problem> {
        let problem = |((place, _), message): (&(Place, String), &Text)| {
            files[place.file].problem(*place, message)
        };
        self.found.iter().map(problem).collect()
    }
}
