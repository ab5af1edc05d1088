//! What a waking monster does with its turn.

use combat::{Explained, Sheets, add_explained, is_alive};
use creatures::{Actor, Tactic, add_tactic};
use engine::Exits;
use engine::prelude::*;

use crate::brawling::{Brawls, rival};
use crate::gait::{self, Rooted, Winged};
use crate::scaring::is_shunned;
use crate::specials::{attack, breathe};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Greedy>(app);
    add_tactic::<Roam>(app, "Roam");
}

/// It goes for the gold in its room before it goes for the player, and drops that when it dies.
#[content::documented]
#[derive(Deserialize)]
struct Greedy;

impl Part for Greedy {
    const NAME: &'static str = "greedy";
}

impl Explained for Greedy {
    fn explain(&self, _: &World) -> Text {
        text!("greedy")
    }
}

/// Hunts the player and attacks with the dice of its `fighter` part, as its other parts have it.
#[content::documented]
#[derive(Deserialize)]
struct Roam;

impl Tactic for Roam {
    fn may_apply(&self, _: &World, actor: &Actor) -> bool {
        actor.aware
    }

    fn attempt(&self, world: &mut World, &Actor { unit, player, .. }: &Actor) -> bool {
        let goes_on = |world: &World| is_alive(world, unit) && is_alive(world, player);
        let is_far = |world: &World| world.pos_of(unit).steps_to(world.pos_of(player)) > 1;
        for _ in 0..gait::actions(world, unit) {
            let from = world.pos_of(unit);
            if goes_on(world) {
                act(world, unit, player);
            }
            if goes_on(world)
                && world.sheet(unit).has::<Winged>()
                && world.pos_of(unit) != from
                && is_far(world)
            {
                act(world, unit, player);
            }
        }
        true
    }
}

fn act(world: &mut World, unit: Entity, player: Entity) {
    let here = world.pos_of(unit);
    if let Some(way) = gait::stray(world, unit) {
        return stumble(world, unit, here + way);
    }
    let foe = rival(world, unit).unwrap_or(player);
    let there = world.pos_of(foe);
    if foe == player && breathe(world, unit) {
        return;
    }
    if dungeon::can_step(world, here, there) {
        return strike(world, unit, foe);
    }
    let gold = world.sheet(unit).has::<Greedy>().then(|| gold_near(world, here)).flatten();
    step_toward(world, unit, gold.unwrap_or(there));
    if gold.is_some() {
        hoards::pocket_gold(world, unit);
    }
}

fn strike(world: &mut World, unit: Entity, foe: Entity) {
    if !is_shunned(world, world.pos_of(foe)) {
        attack(world, unit, foe);
    }
}

fn stumble(world: &mut World, unit: Entity, to: Pos) {
    if dungeon::can_step(world, world.pos_of(unit), to) {
        match dungeon::occupant(world, to) {
            Some(other) if other == world.player() || world.sheet(unit).has::<Brawls>() => {
                strike(world, unit, other)
            }
            None if !is_shunned(world, to) => walk(world, unit, to),
            _ => {}
        }
    }
}

fn walk(world: &mut World, unit: Entity, to: Pos) {
    if !world.sheet(unit).has::<Rooted>() && engine::allows(world, unit, Tag::MOVE).is_ok() {
        combat::walk(world, unit, to);
    }
}

/// The nearest heap in the room around a tile.
fn gold_near(world: &World, here: Pos) -> Option<Pos> {
    let room = dungeon::vision(world).rooms.as_ref()?.at(here)?;
    let heaps = treasure::all_heaps(world).filter(|heap| room.floor.contains(heap));
    heaps.min_by_key(|&heap| (here.distance_squared(heap), heap))
}

/// A step that brings it nearer, or else one that takes it round whoever is in the way.
fn step_toward(world: &mut World, unit: Entity, goal: Pos) {
    let (here, steps) = (world.pos_of(unit), dungeon::distances(world, goal));
    let free = steps.free_exits(world, here) & Exits::from_fn(|way| !is_shunned(world, here + way));
    let best = steps
        .best_of(here, free)
        .filter(|&(_, left)| steps.to(here).is_some_and(|now| left <= now));
    if let Some((tile, _)) = best {
        walk(world, unit, tile);
    }
}
