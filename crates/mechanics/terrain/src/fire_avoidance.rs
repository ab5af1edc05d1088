//! Units walk round fire, or wait for it to die down.

use creatures::Steering;
use dungeon::{distances, distances_around, walkable};
use engine::prelude::*;

use crate::elements::Elements;
use crate::fire;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Steering::HAZARDS, keep_out_of_fire);
}

fn keep_out_of_fire(world: &World, steering: &mut Steering) {
    let Steering { unit, goal, step } = *steering;
    if fire::fires(world).next().is_none() || !fire::is_harmed(world, unit) {
        return;
    }
    let mut burning = walkable(world).map(|_| false);
    fire::fires(world).for_each(|tile| burning.set(tile, true));
    let (from, around) = (world.pos_of(unit), distances_around(world, goal, &burning));
    let Some(direct) = distances(world, goal).to(from) else { return };
    let longest = direct + world.settings::<Elements>().longest_detour.get();
    let onward = around.best_step(world, from).filter(|&(tile, left)| {
        !burning.has(tile) && left < around.to(from).unwrap_or(longest).min(longest)
    });
    let cool = |tile: &Pos| !burning.has(*tile);
    let out = || {
        let open =
            |&tile: &Pos| dungeon::can_step(world, from, tile) && dungeon::is_open(world, tile);
        from.neighbours().filter(open).filter(cool).min_by_key(|it| it.distance_squared(goal))
    };
    let chosen = onward.map(|(tile, _)| tile).or(step.filter(cool));
    // Whoever is in the fire already loses nothing by going on through it.
    steering.step = if burning.has(from) { chosen.or_else(out).or(step) } else { chosen };
}
