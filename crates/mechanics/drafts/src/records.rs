//! Perks and relics in the archive.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting, SubjectCount};

use crate::{BoonView, DraftView, Perk, Relic};

pub(crate) struct DraftRecords;

fn sighting(boon: &BoonView) -> Option<Sighting> {
    let group = match boon {
        BoonView { rank: 1.., before, .. } if before.is_empty() => "perks",
        BoonView { rarity: Some(_), .. } => "relics",
        _ => return None,
    };
    Some(Sighting::new(ArchiveCategory::Item, &boon.look, &boon.summary).in_group(group))
}

impl Records for DraftRecords {
    fn sightings(
        &self,
        world: &World,
        seen: &Observation,
        report: &Report,
        all: &mut Vec<Sighting>,
    ) {
        all.extend(
            seen.get::<DraftView>().into_iter().flat_map(|it| &it.offers).filter_map(sighting),
        );
        if report.events.iter().any(|it| it.kind == "relic_gained") {
            let newest = world.resource::<crate::Held>().relics.last();
            all.extend(
                newest.and_then(|&id| sighting(&crate::describe(world, crate::Boon::Relic(id)))),
            );
        }
    }

    fn archive_contents(&self, world: &World, all: &mut Vec<Sighting>) {
        let perks = world.table::<Perk>().iter().map(|(_, it)| (&it.look, "perks"));
        let relics = world.table::<Relic>().iter().map(|(_, it)| (&it.look, "relics"));
        let unmet = |(look, group): (&std::sync::Arc<Look>, _)| {
            Sighting::new(ArchiveCategory::Item, look, &Text::default()).in_group(group)
        };
        all.extend(perks.chain(relics).map(unmet));
    }

    fn archive_count(&self, event: &Event) -> Option<SubjectCount> {
        matches!(event.kind, "perk_gained" | "relic_gained").then_some(SubjectCount::Gained)
    }
}
