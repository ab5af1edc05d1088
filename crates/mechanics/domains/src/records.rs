//! Domains in the archive.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting};

use crate::Domains;

pub(crate) struct DomainsRecords;

impl Records for DomainsRecords {
    fn sightings(&self, _: &World, seen: &Observation, _: &Report, all: &mut Vec<Sighting>) {
        let domains = seen.list::<Domains>().iter();
        all.extend(
            domains.map(|it| Sighting::new(ArchiveCategory::Ability, &it.look, &Text::default())),
        );
    }
}
