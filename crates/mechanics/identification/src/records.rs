//! Items in the archive, once they are known.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting, View};

use crate::Discoveries;

pub(crate) struct IdentificationRecords;

impl Records for IdentificationRecords {
    /// The item that was used to learn its kind may have been the last one.
    fn sightings(&self, world: &World, _: &Observation, report: &Report, all: &mut Vec<Sighting>) {
        if report.events.iter().any(|event| event.kind == "identified") {
            let kinds = Discoveries::observe(world).unwrap_or_default();
            let known = kinds.iter().filter(|it| it.disguise.is_some()).map(|it| &it.item);
            all.extend(known.map(|it| Sighting::new(ArchiveCategory::Item, &it.look, &it.summary)));
        }
    }
}
