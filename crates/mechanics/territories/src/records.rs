//! Territories and their curses in the archive and in a run's report.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting};

use crate::TerritoryView;

pub(crate) struct TerritoriesRecords;

impl Records for TerritoriesRecords {
    fn archive_contents(&self, world: &World, all: &mut Vec<Sighting>) {
        let sighting = |it: TerritoryView| {
            Sighting::new(ArchiveCategory::Creature, &it.look, &Text::default())
        };
        all.extend(
            TerritoryView::all(world.content())
                .into_iter()
                .map(|it| sighting(it).in_group("territory")),
        );
    }

    fn sightings(&self, _: &World, seen: &Observation, _: &Report, all: &mut Vec<Sighting>) {
        let creature = |look, summary| Sighting::new(ArchiveCategory::Creature, look, &summary);
        for unit in seen.units.iter().filter(|unit| unit.unique) {
            let rule =
                unit.facts.iter().find(|fact| fact.id == "nature").map(|fact| fact.text.clone());
            let summary =
                Text::sentences([unit.classification.as_sentence(), rule.unwrap_or_default()]);
            all.push(creature(&unit.look, summary).in_group("curse"));
        }
        let territory = seen.get::<TerritoryView>();
        all.extend(territory.map(|it| creature(&it.look, Text::default()).in_group("territory")));
    }

    fn map_caption(&self, seen: &Observation) -> Option<Text> {
        seen.get::<TerritoryView>().map(|territory| territory.look.name.clone())
    }
}
