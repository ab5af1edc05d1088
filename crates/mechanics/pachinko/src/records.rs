//! Balls and prizes in a simulation.

use engine::prelude::*;
use views::{Records, Use, UseGroup};

const GROUP: UseGroup = UseGroup { order: 400, id: "pachinko" };

pub(crate) struct PachinkoRecords;

impl Records for PachinkoRecords {
    fn use_groups(&self) -> Vec<(UseGroup, Text)> {
        vec![(GROUP, text!("use-group"))]
    }

    fn use_in(&self, event: &Event) -> Option<Use> {
        match event.kind {
            "pachinko_launched" => Some(Use {
                times: event.value("balls").unsigned_abs(),
                ..Use::once(GROUP, "balls", text!("use-balls"))
            }),
            "pachinko_exchanged" => Use::of_subject(GROUP, event),
            _ => None,
        }
    }

    fn points_given(&self, event: &Event) -> i64 {
        if event.kind == "pachinko_exchanged" { event.value("points") } else { 0 }
    }
}
