//! How shikigami fight and keep up.

use abilities::{Ability, Aiming, Casting, Effect, Summary, Target, add_effect, enemy_targets};
use combat::{Hit, Sheets, can_hurt, hostile};
use creatures::{Actor, Tactic, add_tactic, approach, try_ability};
use engine::prelude::*;

use crate::bond::{Shikigami, master_of};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Bite>(app, "ShikigamiBite");
    add_tactic::<Maul>(app, "Maul");
    add_tactic::<Pursue>(app, "Pursue");
    add_tactic::<Follow>(app, "Follow");
    app.add_part::<LendsBite>();
}

/// On a master: its shikigami bite for this share of its technique damage.
#[content::documented]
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

/// A summon's attack, which its master's Power and Output strengthen.
#[content::documented]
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

/// Whether a shikigami would attack this unit. The player's spare what they cannot hurt; an
/// enemy's are as stubborn as any enemy.
pub(crate) fn is_prey(world: &World, unit: Entity, other: Entity, melee: bool) -> bool {
    hostile(world, unit, other)
        && (world.side_of(unit) == Side::Enemy || can_hurt(world, unit, other, melee))
}

/// A summon's way of attacking an adjacent foe. The player's pass over one behind a barrier.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Maul {
    /// The ability.
    with: Id<Ability>,
}

impl Tactic for Maul {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        let prey = dungeon::adjacent_units(world, world.pos_of(unit))
            .filter(|&other| is_prey(world, unit, other, true))
            .min_by_key(|&other| world.id_of(other));
        prey.is_some_and(|foe| try_ability(world, unit, self.with, Aim::Tile(world.pos_of(foe))))
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }
}

/// Walks toward a foe in sight.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pursue {
    /// The most extra steps that one of the player's takes to get round whoever is in its way.
    longest_detour: Amount,
}

impl Pursue {
    fn is_held_up(&self, world: &World, from: Pos, goal: Pos, distance: i32) -> bool {
        let within = |steps: &dungeon::Distances, most: i32| {
            steps.best_step(world, from).is_some_and(|(_, left)| left < most)
        };
        let longest = distance + self.longest_detour.get();
        !within(&dungeon::distances(world, goal), distance)
            && !within(&dungeon::distances_around_units(world, goal), longest)
    }
}

impl Tactic for Pursue {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let mut foes = enemy_targets(world, unit, Aiming::Enemy { range: None });
        foes.retain(|&tile| {
            dungeon::occupant(world, tile).is_some_and(|foe| is_prey(world, unit, foe, true))
        });
        if foes.is_empty() {
            return false;
        }
        let from = world.pos_of(unit);
        let steps = dungeon::distances(world, from);
        let reachable = foes.into_iter().filter_map(|tile| Some((steps.to(tile)?, tile)));
        let Some((distance, goal)) = reachable.min_by_key(|it| it.0) else { return false };
        // Held up on its way, it waits for its turn rather than run back to its master.
        if world.side_of(unit) == Side::Enemy || !self.is_held_up(world, from, goal, distance) {
            approach(world, actor, goal);
        }
        true
    }
}

/// Walks toward its master.
#[content::documented]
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
