//! Searches in a simulation.

use engine::prelude::*;
use views::{Records, Use, UseGroup};

pub(crate) struct TrapsRecords;

impl Records for TrapsRecords {
    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "searched")
            .then(|| Use::once(UseGroup::ABILITY, "search", text!("use-search")))
    }
}
