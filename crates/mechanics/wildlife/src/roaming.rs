//! Other ways to walk than straight at the player: wandering, plodding and running away.

use combat::{Explained, Qualities, add_explained, hostile, set_status, walk};
use content::Number;
use creatures::{Actor, Steering, Tactic, add_tactic};
use engine::prelude::*;
use engine::{Clock, DryRun};

use crate::natives::Wildlife;
use creatures::is_roomy;
use creatures::is_safe;
use creatures::safe_steps;

/// How many tiles a wanderer considers for its next goal before it gives up for the turn.
const TRIES: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Wander>(app, "Wander");
    add_tactic::<Plod>(app, "Plod");
    add_tactic::<Flee>(app, "Flee");
    add_explained::<Flees>(app);
    app.save_component::<Destination>("bound_for").add_fleeting::<Destination>();
}

/// Where a wanderer is going.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Destination(pub Pos);

/// Whether this turn is one in every so many.
fn is_due(world: &World, every: u32) -> bool {
    world.resource::<Clock>().turn.is_multiple_of(every.into())
}

fn is_engaged(world: &World, &Actor { unit, engaged, .. }: &Actor) -> bool {
    engaged && dungeon::units_beside(world, unit).any(|other| hostile(world, unit, other))
}

fn can_walk(world: &World, unit: Entity) -> bool {
    !dungeon::is_large(world, unit) && engine::allows(world, unit, Tag::MOVE).is_ok()
}

/// Walks from place to place with its group. On noticing the player it loses the `wandering` status
/// of `wildlife`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wander {
    /// How far off its next goal may lie.
    range: Reach,
    /// It steps once in so many turns.
    every: Count,
}

impl Wander {
    fn set_out(&self, world: &mut World, unit: Entity, from: Pos) {
        let reach = self.range.get();
        let goal = (0..TRIES).find_map(|_| {
            let dice = random(world, "wandering");
            let tile = from + Pos::new(dice.roll(-reach..=reach), dice.roll(-reach..=reach));
            (is_roomy(world, tile) && is_safe(world, tile)).then_some(tile)
        });
        let band = creatures::band_of(world, unit);
        let along =
            |&it: &Entity| it == unit || (band.is_some() && creatures::band_of(world, it) == band);
        for unit in world.units().filter(along).collect::<Vec<_>>() {
            goal.inspect(|&goal| _ = world.entity_mut(unit).insert(Destination(goal)));
        }
    }
}

impl Tactic for Wander {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware || is_due(world, self.every.unsigned())
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { unit, pos, .. }: &Actor) -> bool {
        if actor.aware {
            // It costs no action, and the unit goes on to its behaviour.
            set_status(world, unit, world.settings::<Wildlife>().wandering, 0);
            return false;
        }
        if is_engaged(world, actor) || !can_walk(world, unit) {
            return false;
        }
        let onward = world.get::<Destination>(unit).and_then(|&Destination(goal)| {
            let steps = dungeon::distances(world, goal);
            let (tile, left) = steps.best_step(world, pos)?;
            // It steps round another as long as that takes it no farther off.
            let near_enough = left <= steps.to(pos)? && !pos.within(1, goal);
            let stuck = left == steps.to(pos)? && is_due(world, self.every.unsigned() * 4);
            let step = Some(tile).filter(|_| near_enough && !stuck);
            ask(world, Steering { unit, goal, step: Some(step?) }).step
        });
        match onward {
            Some(tile) => walk(world, unit, tile),
            // A forecast knows no chance, and choosing a goal moves nobody.
            None if world.contains_resource::<DryRun>() => {}
            None => self.set_out(world, unit, pos),
        }
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("wander", turns = self.every.get()))
    }
}

/// Stands still now and then while aware, unless a foe is beside it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plod {
    /// In one turn of so many.
    rests_every: Number<2, 100>,
}

impl Tactic for Plod {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware && is_due(world, self.rests_every.unsigned())
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        !is_engaged(world, actor)
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("plod", turns = self.rests_every.get()))
    }
}

/// Tells a bot that the unit runs away. The tactic `Flee` does the running.
#[content::documented]
#[derive(Deserialize)]
struct Flees;

impl Part for Flees {
    const NAME: &'static str = "flees";
}

impl Explained for Flees {
    fn note(&self, qualities: &mut Qualities) {
        qualities.flees = true;
    }

    fn explain(&self, _: &World) -> Text {
        text!("flees")
    }
}

/// Runs from the player and hides. It applies unless the unit is cornered beside a foe.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Flee {
    /// The steps from the player at which it feels safe.
    distance: Reach,
    /// It stands still in one turn of so many.
    rests_every: Number<2, 100>,
}

impl Tactic for Flee {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, pos, .. }: &Actor) -> bool {
        let from = actor.player_pos;
        if !pos.within(self.distance.get(), from) || is_due(world, self.rests_every.unsigned()) {
            return true;
        }
        let steps = dungeon::distances(world, from);
        let Some(now) = steps.to(pos).filter(|&it| it < self.distance.get()) else { return true };
        let ways = safe_steps(world, pos).filter(|&it| steps.to(it) > Some(now));
        let best = ways.max_by_key(|&tile| (tile.distance_squared(from), tile));
        match best.filter(|_| can_walk(world, unit)) {
            Some(tile) => walk(world, unit, tile),
            None => return !is_engaged(world, actor),
        }
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        let (steps, every) = (self.distance.get(), self.rests_every.get());
        Some(text!("flee", steps = steps, every = every))
    }
}
