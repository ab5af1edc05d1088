//! Vows in a simulation.

use engine::prelude::*;
use views::{Observation, Records, Use, UseGroup};

use crate::Vows;

const GROUP: UseGroup = UseGroup { order: 100, id: "vow" };

pub(crate) struct VowsRecords;

impl Records for VowsRecords {
    fn use_groups(&self) -> Vec<(UseGroup, Text)> {
        vec![(GROUP, text!("use-group"))]
    }

    fn use_in(&self, event: &Event) -> Option<Use> {
        let is_taken = event.kind == "vowed" && event.value("ended") == 0;
        is_taken.then(|| Use::of_subject(GROUP, event))?
    }

    fn repertoire(&self, seen: &Observation) -> Vec<Use> {
        let vows = seen.list::<Vows>().iter();
        vows.map(|it| Use { times: 0, ..Use::once(GROUP, &it.id, it.look.name.clone()) }).collect()
    }
}
