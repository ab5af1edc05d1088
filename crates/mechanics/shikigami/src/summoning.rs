//! The effects that call shikigami and send them back.

use abilities::{Aiming, Casting, Effect, Summary, Target, add_effect, can_sustain, enemy_targets};
use combat::{Allegiance, Creature, Kind, Sheets, Stats};
use dungeon::Witnessed;
use engine::prelude::*;

use crate::bond::{Shikigami, UPKEEP_RANK, dismiss, new_bond, summons_of};
use crate::hunting::bite_damage;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Summon>(app, "Summon");
    add_effect::<Unsummon>(app, "Unsummon");
}

/// Calls a creature to the user's side.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Summon {
    kind: Id<Creature>,
    /// How many can be out at once.
    #[serde(default)]
    limit: Count,
}

/// The open tile beside the master that is nearest to the nearest enemy in sight.
fn landing(world: &World, master: Entity) -> Option<Pos> {
    let from = world.pos_of(master);
    let threat = enemy_targets(world, master, Aiming::Enemy { range: None }).first().copied();
    from.neighbours()
        .filter(|&tile| dungeon::can_step(world, from, tile) && dungeon::is_open(world, tile))
        .min_by_key(|tile| tile.distance_squared(threat.unwrap_or(from)))
}

impl Summon {
    fn upkeep(&self, world: &World, master: Entity) -> i32 {
        world.table()[self.kind].parts.get::<Shikigami>().map_or(0, |it| it.upkeep(world, master))
    }
}

impl Effect for Summon {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        let summons = summons_of(world, casting.user);
        let out = summons.iter().filter(|&&unit| world.of::<Kind>(unit).0 == self.kind).count();
        let (limit, name) = (self.limit.get(), &world.table()[self.kind].look.name);
        if out >= limit as usize {
            return Err(format!("No more than {limit} {name} can be out at once.").into());
        }
        landing(world, casting.user).ok_or("There is no open tile beside you.")?;
        match self.upkeep(world, casting.user) {
            0 => Ok(()),
            upkeep => can_sustain(world, casting, UPKEEP_RANK, upkeep),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let master = casting.user;
        let Some(tile) = landing(world, master) else { return };
        let ties = (new_bond(world, master, self.kind), Allegiance(world.sheet(master).faction));
        let unit = combat::spawn(world, self.kind, tile, ties);
        Event::new("summoned")
            .by(world, master)
            .on(world, unit)
            .about(casting.subject())
            .show(world);
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let parts = &world.table()[self.kind].parts;
        let stats = parts.get::<Stats>().copied().unwrap_or_default();
        summary.phrases.push(format!("{} HP", stats.health));
        if let Some(shikigami) = parts.get::<Shikigami>() {
            summary.add_damage(bite_damage(world, casting.user, shikigami, stats.attack));
        }
        summary.phrases.push(format!("up to {}", self.limit.get()));
        summary.upkeep += self.upkeep(world, casting.user);
    }
}

/// Sends all of the user's shikigami back.
#[derive(Deserialize)]
struct Unsummon;

impl Effect for Unsummon {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        match summons_of(world, casting.user).is_empty() {
            true => Err("No shikigami is out.".into()),
            false => Ok(()),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        summons_of(world, casting.user).into_iter().for_each(|unit| dismiss(world, unit, false));
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push("Dismiss all shikigami".into());
    }
}
