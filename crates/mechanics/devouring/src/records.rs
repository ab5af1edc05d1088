//! Devouring in a simulation.

use engine::prelude::*;
use views::{Records, Use, UseGroup};

pub(crate) struct DevouringRecords;

impl Records for DevouringRecords {
    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "devoured").then(|| Use::once(UseGroup::TOOL, "devour", text!("use-devour")))
    }
}
