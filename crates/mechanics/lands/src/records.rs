//! Lands and endings in the archive and in a run's report.

use engine::Report;
use engine::prelude::*;
use views::{ArchiveCategory, Observation, Records, Sighting};

use crate::{Ending, EndingView, Land, LandView};

pub(crate) struct LandRecords;

fn land(look: &Look, rule: &Text) -> Sighting {
    Sighting::new(ArchiveCategory::Creature, look, rule).in_group("land")
}

fn ending(look: &Look) -> Sighting {
    Sighting::new(ArchiveCategory::Creature, look, &Text::default()).in_group("ending")
}

impl Records for LandRecords {
    fn archive_contents(&self, world: &World, all: &mut Vec<Sighting>) {
        all.extend(world.table::<Land>().iter().map(|(_, it)| land(&it.look, &it.rule)));
        all.extend(world.table::<Ending>().iter().map(|(_, it)| ending(&it.look)));
    }

    fn sightings(&self, _: &World, seen: &Observation, _: &Report, all: &mut Vec<Sighting>) {
        // The first floor's land is only a default until it has been chosen.
        let entered = seen.get::<LandView>().filter(|_| seen.turn > 0);
        all.extend(entered.map(|it| land(&it.land.look, &it.land.rule)));
        all.extend(seen.get::<EndingView>().map(|it| ending(&it.0)));
    }

    fn map_caption(&self, seen: &Observation) -> Option<Text> {
        seen.get::<LandView>().filter(|it| !it.is_territory).map(|it| it.land.look.name.clone())
    }
}
