//! Wares in the archive and in a simulation.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting, SubjectCount, Use, UseGroup};

use crate::ShopView;

const GROUP: UseGroup = UseGroup { order: 300, id: "shop" };

pub(crate) struct ShopRecords;

impl Records for ShopRecords {
    fn sightings(&self, _: &World, seen: &Observation, _: &Report, all: &mut Vec<Sighting>) {
        let wares = seen.list::<ShopView>().iter();
        let known = wares.filter(|ware| ware.item.as_ref().is_none_or(|item| !item.unknown));
        all.extend(known.map(|it| Sighting::new(ArchiveCategory::Item, &it.look, &it.summary)));
    }

    fn archive_count(&self, event: &Event) -> Option<SubjectCount> {
        (event.kind == "bought").then_some(SubjectCount::Gained)
    }

    fn use_groups(&self) -> Vec<(UseGroup, Text)> {
        vec![(GROUP, text!("use-group"))]
    }

    fn use_in(&self, event: &Event) -> Option<Use> {
        (event.kind == "bought").then(|| Use::of_subject(GROUP, event))?
    }
}
