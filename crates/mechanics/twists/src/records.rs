//! Twists in the archive.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting};

use crate::TwistsInForce;
use crate::in_force::Sections;

pub(crate) struct TwistRecords;

fn sighting(look: &Look, summary: &Text) -> Sighting {
    Sighting::new(ArchiveCategory::Ability, look, summary).in_group("school")
}

impl Records for TwistRecords {
    fn sightings(&self, _: &World, seen: &Observation, report: &Report, all: &mut Vec<Sighting>) {
        // They change only from one floor to the next.
        if report.events.iter().any(|it| it.kind == "arrived") {
            all.extend(
                seen.list::<TwistsInForce>().iter().map(|it| sighting(&it.look, &it.summary)),
            );
        }
    }

    fn archive_contents(&self, world: &World, all: &mut Vec<Sighting>) {
        for section in &world.resource::<Sections>().0 {
            let entries =
                world.content().ids(section.name).filter_map(|id| (section.find)(world, id));
            all.extend(entries.map(|(look, _)| sighting(look, &Text::default())));
        }
    }
}
