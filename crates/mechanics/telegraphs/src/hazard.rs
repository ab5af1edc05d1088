//! Harm that nobody deals, such as a train.

use combat::{Affliction, Hit};
use dungeon::Tower;
use engine::Subject;
use engine::prelude::*;

/// Announced harm that nobody deals. It is a direct, cursed hit on everyone but bystanders.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// Its name, its picture, and the colour of its tiles.
    pub look: Look,
    /// What it deals on any floor.
    #[serde(default)]
    damage: Amount,
    /// More damage for each floor of depth.
    #[serde(default)]
    per_floor: Fraction,
    /// More damage, as a share of the victim's maximum health.
    #[serde(default, deserialize_with = "engine::share")]
    share: Fraction,
    /// A status that takes hold unless a barrier stops the hit.
    #[serde(default)]
    pub on_hit: Option<Affliction>,
}

impl Definition for Hazard {
    const SECTION: &'static str = "hazards";
    const NOUN: &'static str = "hazard";
}

impl Hazard {
    /// What it deals to a unit on this floor, before its defences.
    pub fn damage_to(&self, world: &World, victim: Entity) -> i32 {
        let depth = self.per_floor.round(world.resource::<Tower>().floor as i32);
        self.damage.get() + depth + self.share.round(combat::own_max_health(world, victim))
    }
}

pub(crate) fn strike(world: &mut World, id: Id<Hazard>, tiles: &[Pos]) {
    let hazard = world.def(id);
    let mut victims: Vec<Entity> = dungeon::occupants(world, tiles.iter().copied()).collect();
    victims.retain(|&victim| world.side_of(victim) != Side::Neutral);
    victims.sort_by_cached_key(|&victim| world.id_of(victim));
    victims.dedup();
    for victim in victims {
        let (subject, damage) = (Subject::of(id, &hazard.look), hazard.damage_to(world, victim));
        let hit = Hit { cursed: true, ..Hit::new(None, victim, subject, damage) }.land(world);
        hazard.on_hit.filter(|_| !hit.stopped).inspect(|dose| dose.inflict(world, victim));
    }
}
