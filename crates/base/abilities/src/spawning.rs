//! The effect that brings creatures onto the floor.

use combat::{Allegiance, Creature, Kind, Sheets};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;

use crate::{Allowance, Casting, Effect, Facts, Occasion, Quantity, Target, Voice, add_effect};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Spawn>(app, "Spawn");
}

/// Work done when a unit has called another, which is the occasion's other. It is one of the
/// [happenings](combat::happenings).
pub struct Summoned(pub Entity, pub Occasion);

impl Casting {
    /// Reports that its user has called a unit.
    pub fn note_summons(&self, world: &mut World, unit: Entity) {
        Event::new("summoned")
            .by(world, self.user)
            .on(world, unit)
            .about(self.subject())
            .show(world);
        run_stages(world, Summoned(self.user, Occasion { other: Some(unit), ..self.occasion }));
    }
}

/// Brings any creatures onto the free tiles nearest to the user, on its side. Unlike a `Summon` they
/// cost no upkeep, outlive the user and stay on this floor.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spawn {
    /// The creature.
    kind: Id<Creature>,
    /// How many; 1 if left out.
    #[serde(default)]
    count: Number<1, 20>,
    /// It stops once the floor has this many of them on that side; 12 if left out.
    #[serde(default = "Spawn::usual_limit")]
    limit: Number<1, 200>,
    /// Whether they come by the target or the other unit, such as one who has just been killed.
    #[serde(default)]
    by_other: bool,
    /// The health that each begins with, from 1 to its maximum; all of it if left out.
    #[serde(default)]
    health: Option<Quantity>,
}

impl Spawn {
    /// They come no farther off than this.
    const REACH: i32 = 3;

    fn usual_limit() -> Number<1, 200> {
        Number::clamped(12)
    }
}

impl Effect for Spawn {
    fn needs(&self) -> Facts {
        self.health.map_or(Facts::NONE, |it| it.needs())
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let faction = world.sheet(casting.user).faction;
        let centre = if self.by_other { target.centre } else { world.pos_of(casting.user) };
        let is_one = |&it: &Entity| {
            world.of::<Kind>(it).0 == self.kind && world.sheet(it).faction == faction
        };
        let room = self.limit.get() - world.units().filter(is_one).count() as i32;
        for _ in 0..self.count.get().min(room) {
            let fits = |&tile: &Pos| {
                combat::has_room(world, self.kind, tile)
                    && dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature)
            };
            let tiles = dungeon::tiles_seen_from(world, centre, Self::REACH).filter(fits);
            let tile = tiles
                .min_by_key(|&it| (!dungeon::in_sight(world, it), it.distance_squared(centre)));
            let Some(tile) = tile.filter(|_| Allowance::Spawns.take(world)) else { return };
            let unit = combat::spawn(world, self.kind, tile, Allegiance(faction));
            if let Some(health) = self.health {
                let health = health.value(world, &casting.context(&target.victims, Some(unit)));
                combat::set_health(world, unit, health.clamp(1, world.stats(unit).health.max(1)));
            }
            casting.note_summons(world, unit);
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let spawn = text!(
            "spawn",
            count = self.count.get(),
            name = &voice.world.table()[self.kind].look.name
        );
        let with = |it: Quantity| {
            text!("spawn-with", spawn = &spawn, what = it.phrase(voice, text!("noun-health")))
        };
        Some(self.health.map_or(spawn.clone(), with))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}
