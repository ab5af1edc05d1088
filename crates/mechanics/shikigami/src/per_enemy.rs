//! A lasting ability that sets one shikigami on each enemy that it catches.

use abilities::{Ability, Casting, Effect, Ended, Summary, Target, add_effect};
use combat::Creature;
use engine::prelude::*;

use crate::summoning::{can_summon, describe, manifest, open_tile_beside};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<SummonPerEnemy>(app, "Beset");
    app.save_component::<ServedEnemies>("besetting").add_stage(Ended::FORGET, forget);
}

/// The enemies that have had their shikigami in this casting of an ability.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct ServedEnemies(Vec<(Id<Ability>, UnitId)>);

/// Summons one creature beside each enemy caught, once in each casting. It does nothing in a trigger.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SummonPerEnemy {
    /// The creature, which needs the `shikigami` part.
    kind: Id<Creature>,
}

impl Effect for SummonPerEnemy {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let (master, Some(ability)) = (casting.user, casting.id) else { return };
        for &victim in &target.victims {
            let entry = (ability, world.id_of(victim));
            let had_one =
                world.get::<ServedEnemies>(master).is_some_and(|it| it.0.contains(&entry));
            let toward = world.pos_of(master);
            let tile = dungeon::tiles_of(world, victim)
                .filter_map(|tile| open_tile_beside(world, tile, toward))
                .min_by_key(|tile| tile.distance_squared(toward));
            if let Some(tile) = tile.filter(|_| !had_one && can_summon(world, master)) {
                world
                    .entity_mut(master)
                    .entry::<ServedEnemies>()
                    .or_default()
                    .get_mut()
                    .0
                    .push(entry);
                manifest(world, casting, self.kind, tile);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary
            .phrases
            .push(text!("one-for-each-enemy", name = &world.table()[self.kind].look.name));
        describe(world, casting, self.kind, summary);
    }
}

fn forget(world: &mut World, Ended(casting, _): &mut Ended) {
    if let Some(mut per_enemy) = world.get_mut::<ServedEnemies>(casting.user) {
        per_enemy.0.retain(|&(ability, _)| Some(ability) != casting.id);
    }
}
