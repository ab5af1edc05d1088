//! All that the archive could hold, and the figures of a creature.

use abilities::Ability;
use engine::prelude::*;
use items::ItemKind;
use views::{ArchiveCategory, Sighting, UnitView};

use crate::{Command, Game, Rules, Scenario, Source, SpawnableKind};

/// Room for the largest creature beside the player.
const PEN: &str =
    r#"(map: ["@......", ".......", ".......", ".......", ".......", ".......", "......."])"#;

impl Rules {
    /// Every creature, ability and item that a run can meet, and what the mechanics add to those.
    pub fn archive_contents(&self) -> Vec<Sighting> {
        let (world, clans) = (self.world(), self.catalog().clans);
        let sighting = |category, look: &Look| Sighting::new(category, look, &Text::default());
        let mut all = Vec::new();
        for thing in
            self.spawnables().iter().filter(|it| clans.iter().all(|clan| clan.look != it.look))
        {
            let creature = sighting(ArchiveCategory::Creature, &thing.look);
            match thing.kind {
                SpawnableKind::Item | SpawnableKind::Terrain => {}
                // With no clans to choose from, that is the player.
                SpawnableKind::Ally if clans.is_empty() => {}
                SpawnableKind::Unique => all.push(creature.in_group("curse")),
                _ => all.push(creature),
            }
        }
        let items = world.table::<ItemKind>();
        for (_, kind) in items.iter() {
            let item = sighting(ArchiveCategory::Item, &kind.look);
            all.push(if kind.keepsake { item.in_group("keepsake") } else { item });
        }
        // What an item does is entered under the item.
        let is_own = |it: &&Look| items.iter().all(|(_, item)| item.look.name != it.name);
        let abilities = world.table::<Ability>().iter().flat_map(|(_, it)| {
            // Where each clan has a form of its own, nobody shows the plain one.
            let plain = (it.variant_looks().len() < clans.len()).then_some(&it.look);
            it.variant_looks().chain(plain).map(|look| &**look)
        });
        all.extend(abilities.filter(is_own).map(|look| sighting(ArchiveCategory::Ability, look)));
        self.records().for_each(|it| it.archive_contents(&world, &mut all));
        all
    }

    /// The creature with this picture, unhurt and at its least Power.
    pub fn specimen(&self, art: &str) -> Option<UnitView> {
        let is_unit = |kind| !matches!(kind, SpawnableKind::Item | SpawnableKind::Terrain);
        let thing =
            self.spawnables().into_iter().find(|it| it.look.art == art && is_unit(it.kind))?;
        let pens = Scenario::read(self, &Source::new("pen.ron", PEN.as_bytes())).ok()?;
        let mut game: Game = pens.first()?.start(None, "").ok()?;
        game.play(&Command::debug_spawn(&thing.id, Some(Pos::new(2, 2)), None)).ok()?;
        // It may be invisible.
        let oldest = |seen: crate::Observation| seen.units.into_iter().min_by_key(|unit| unit.id);
        oldest(game.observe()).or_else(|| oldest(game.reveal()))
    }
}
