//! Throws in a simulation.

use engine::prelude::*;
use views::{Records, Use, UseGroup};

pub(crate) struct PackRecords;

impl Records for PackRecords {
    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "threw").then(|| Use::once(UseGroup::TOOL, "throw", text!("use-throw")))
    }
}
