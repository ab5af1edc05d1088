//! Devouring in a simulation and in the archive.

use engine::prelude::*;
use views::{Records, Sighting, Use, UseGroup};

pub(crate) struct DevouringRecords;

impl Records for DevouringRecords {
    /// What a meal does is written as an ability, but nobody is seen to use it.
    fn archive_contents(&self, world: &World, all: &mut Vec<Sighting>) {
        for meal in world.table::<loot::Sort>().iter().filter_map(|(_, sort)| sort.devoured) {
            all.retain(|it| it.look != *world.table()[meal].look);
        }
    }

    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "devoured").then(|| Use::once(UseGroup::TOOL, "devour", text!("use-devour")))
    }
}
