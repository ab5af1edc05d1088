//! How shikigami fight and keep up.

use abilities::{Aiming, Casting, Effect, Summary, Target, add_effect, enemy_targets};
use combat::{Hit, Sheets};
use creatures::{Actor, Tactic, add_tactic, approach};
use engine::prelude::*;

use crate::bond::{Shikigami, master_of};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Bite>(app, "ShikigamiBite");
    add_tactic::<Pursue>(app, "Pursue");
    add_tactic::<Follow>(app, "Follow");
    app.add_part::<LendsBite>();
}

/// On a master: its shikigami bite for this share of its own technique damage.
#[derive(Deserialize)]
#[serde(transparent)]
struct LendsBite(Fraction);

impl Part for LendsBite {
    const NAME: &'static str = "lends_bite";
}

/// The master's technique damage, with the summon's Attack as its base.
pub(crate) fn bite_damage(
    world: &World,
    master: Entity,
    shikigami: &Shikigami,
    attack: i32,
) -> i32 {
    let casting = Casting::new(world, master, shikigami.ability);
    match world.sheet(master).part::<LendsBite>() {
        Some(share) => casting.damage(world, None, share.0),
        None => casting.damage(world, Some(attack), Fraction::ONE),
    }
}

/// A cursed bite that is as strong as the master is now.
#[derive(Deserialize)]
struct Bite;

impl Bite {
    fn damage(world: &World, unit: Entity) -> i32 {
        let sheet = world.sheet(unit);
        match master_of(world, unit).zip(sheet.part::<Shikigami>()) {
            Some((master, shikigami)) => bite_damage(world, master, shikigami, sheet.stats.attack),
            None => sheet.stats.attack,
        }
    }
}

impl Effect for Bite {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let damage = Self::damage(world, casting.user);
        for &victim in &target.victims {
            let hit = Hit::new(Some(casting.user), victim, casting.subject(), damage);
            Hit { cursed: true, melee: true, ..hit }.land(world);
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(Self::damage(world, casting.user));
    }
}

/// Goes for the foe in its own sight that is the fewest steps away.
#[derive(Deserialize)]
struct Pursue;

impl Tactic for Pursue {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let foes = enemy_targets(world, unit, Aiming::Enemy { range: None });
        if foes.is_empty() {
            return false;
        }
        let steps = dungeon::distances(world, world.pos_of(unit));
        let nearest = foes.into_iter().filter_map(|tile| Some((steps.to(tile)?, tile)));
        // Held up on its way, it waits for its turn rather than run back to its master.
        nearest.min_by_key(|it| it.0).inspect(|it| _ = approach(world, actor, it.1)).is_some()
    }
}

/// Keeps beside its master.
#[derive(Deserialize)]
struct Follow;

impl Tactic for Follow {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        let Some(goal) = master_of(world, unit).map(|master| world.pos_of(master)) else {
            return false;
        };
        let (from, steps) = (world.pos_of(unit), dungeon::distances(world, goal));
        // It never goes the long way round: it would only fall behind.
        let closer = |&(_, left): &(Pos, i32)| steps.to(from).is_some_and(|now| left < now);
        let step = steps.best_step(world, from).filter(closer);
        step.filter(|_| permit(world, unit, [Tag::MOVE]).is_ok())
            .inspect(|&(tile, _)| combat::step(world, unit, tile))
            .is_some()
    }
}
