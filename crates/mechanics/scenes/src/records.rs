//! A scene's gifts in a simulation.

use engine::prelude::*;
use views::Records;

pub(crate) struct ScenesRecords;

impl Records for ScenesRecords {
    fn points_given(&self, event: &Event) -> i64 {
        if event.kind == "points_given" { event.value("points") } else { 0 }
    }
}
