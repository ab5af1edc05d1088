//! Laying eggs, and hatching them.

use combat::{Affliction, Creature, Left, status_amount};
use creatures::{Actor, Tactic, add_tactic};
use dungeon::Witnessed;
use engine::prelude::*;

use super::nest::{Nest, is_roused};
use crate::pursuit::is_vacant;

const MAKE_ROOM: i32 = Left::FORGET - 6;

pub(super) fn plugin(app: &mut App) {
    add_tactic::<Lay>(app, "Lay");
    add_tactic::<Hatch>(app, "Hatch");
    app.save_component::<Offspring>("offspring")
        .save_component::<Quickened>("quickened")
        .add_stage(MAKE_ROOM, make_room);
}

/// The mother against whose limit a unit counts.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Offspring(UnitId);

/// Marks an egg whose time has begun to run.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Quickened;

fn make_room(world: &mut World, left: &mut Left) {
    if let Some(mother) = world.get::<Offspring>(left.0).and_then(|it| world.unit(it.0))
        && territories::is_lost(world, left)
        && let Some(mut nest) = world.get_mut::<Nest>(mother)
    {
        nest.living -= 1;
    }
}

/// Takes a unit away without a death, and puts one of another kind where it stood.
pub(super) fn remake(
    world: &mut World,
    unit: Entity,
    kind: Id<Creature>,
    arrives: Option<Affliction>,
) -> Entity {
    let mother = world.entity_mut(unit).take::<Offspring>();
    combat::withdraw(world, unit);
    let new = combat::spawn(world, kind, world.pos_of(unit), ());
    if let Some(mother) = mother {
        world.entity_mut(new).insert(mother);
    }
    arrives.inspect(|dose| dose.inflict(world, new));
    new
}

/// Puts a creature beside the unit, away from the player.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lay {
    /// What it lays.
    kind: Id<Creature>,
    /// The most of them that live at once, hatched or not.
    at_once: Count,
    /// The most that it ever lays.
    in_all: Count,
    /// A status that must run out before it lays again.
    cooldown: Affliction,
}

impl Tactic for Lay {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        let fertile = |it: &Nest| it.living < self.at_once.get() && it.laid < self.in_all.get();
        is_roused(world, actor)
            && world.get(actor.unit).is_some_and(fertile)
            && status_amount(world, actor.unit, self.cooldown.status) == 0
    }

    fn attempt(&self, world: &mut World, &Actor { unit, pos, player_pos, .. }: &Actor) -> bool {
        let free = |&tile: &Pos| dungeon::can_step(world, pos, tile) && is_vacant(world, tile);
        let tile = pos.neighbours().filter(free).max_by_key(|it| it.distance_squared(player_pos));
        let (Some(tile), Some(mut nest)) = (tile, world.get_mut::<Nest>(unit)) else {
            return false;
        };
        (nest.laid, nest.living) = (nest.laid + 1, nest.living + 1);
        let last = nest.laid == self.in_all.get();
        let egg = combat::spawn(world, self.kind, tile, Offspring(world.id_of(unit)));
        Event::new("egg_laid").by(world, unit).on(world, egg).with("last", last).show(world);
        self.cooldown.inflict(world, unit);
        true
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (egg, most, all) = (&world.table()[self.kind].look.name, self.at_once, self.in_all);
        Some(text!("lay", egg = egg, living = most.get(), total = all.get()))
    }
}

/// Becomes another creature, some turns after it was laid or noticed the player in sight.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hatch {
    /// What it becomes.
    into: Id<Creature>,
    /// The status that counts the turns.
    after: Affliction,
    /// A status that the hatchling begins with.
    #[serde(default)]
    arrives: Option<Affliction>,
}

impl Tactic for Hatch {
    fn may_apply(
        &self,
        world: &World,
        &Actor { unit, pos, aware, player_pos, .. }: &Actor,
    ) -> bool {
        match world.get::<Quickened>(unit) {
            Some(_) => status_amount(world, unit, self.after.status) == 0,
            None if aware && dungeon::sees(world, player_pos, pos) => true,
            None => world.get::<Offspring>(unit).is_some(),
        }
    }

    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        if world.get::<Quickened>(unit).is_some() {
            let hatchling = remake(world, unit, self.into, self.arrives);
            Event::new("egg_hatched").on(world, hatchling).show(world);
            return true;
        }
        world.entity_mut(unit).insert(Quickened);
        self.after.inflict(world, unit);
        if world.get::<Offspring>(unit).is_none() {
            Event::new("egg_stirred").on(world, unit).show(world);
        }
        true
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (young, turns) = (&world.table()[self.into].look.name, self.after.amount.get());
        Some(text!("hatch", turns = turns, young = young))
    }
}
