//! Meals in the archive and in a simulation.

use engine::prelude::*;
use views::{Records, SubjectCount, Use, UseGroup};

pub(crate) struct HungerRecords;

impl Records for HungerRecords {
    fn archive_count(&self, event: &Event) -> Option<SubjectCount> {
        (event.kind == "ate").then_some(SubjectCount::Used)
    }

    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "ate").then(|| Use::of_subject(UseGroup::TOOL, event))?
    }
}
