//! Keeping to the walls, and to the edge of sight.

use dungeon::{Witnessed, in_sight, is_walkable};
use engine::prelude::*;

use super::StalkerRules;
use super::traces;
use crate::pursuit::{is_vacant, now, reachable};

/// The walls, ledges and obstacles beside a tile.
pub(super) fn holds(world: &World, tile: Pos) -> impl Iterator<Item = Pos> {
    tile.sides().filter(|&it| !is_walkable(world, it))
}

pub(super) fn is_by_wall(world: &World, tile: Pos) -> bool {
    holds(world, tile).next().is_some()
}

/// Moves to the best perch within its speed. One that is `eager` wants a line for its pounce.
pub(super) fn lurk(world: &mut World, unit: Entity, eager: bool, rules: &StalkerRules) {
    if permit(world, unit, [Tag::MOVE]).is_err() {
        return;
    }
    let (from, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let steps = dungeon::distances(world, player);
    let away = |tile| steps.to(tile).unwrap_or(i32::MAX);
    let shows =
        now(world) % u64::from(rules.shows_every.unsigned()) < rules.shows_for.unsigned().into();
    let ideal = if eager { rules.reach.get() - 1 } else { rules.keeps.get() };
    let faced = |tile: Pos| tile.within(rules.shies_within.get(), player) && in_sight(world, tile);
    let rank = |&tile: &Pos| {
        let crowded = !eager && away(tile) <= ideal / 2;
        let placed = match eager {
            true => in_sight(world, tile) && tile.within(rules.reach.get(), player),
            false => in_sight(world, tile) == shows,
        };
        (faced(tile), crowded, !placed, away(tile).abs_diff(ideal))
    };
    let perches = reachable(world, from, rules.speed.get()).into_iter();
    let perches =
        perches.filter(|&it| is_by_wall(world, it) && (it == from || is_vacant(world, it)));
    let best = perches.min_by_key(rank);
    let stuck =
        best == Some(from) && away(from) > ideal + rules.lags.get() && !in_sight(world, from);
    match best.filter(|&tile| !faced(tile) && !stuck) {
        Some(tile) if tile == from => {}
        Some(tile) => combat::step(world, unit, tile),
        None => climb(world, unit, "stalker_shied", rules),
    }
}

/// Goes over the walls to a perch out of sight, and leaves its marks where it went up.
pub(super) fn climb(world: &mut World, unit: Entity, event: &'static str, rules: &StalkerRules) {
    let (from, player) = (world.pos_of(unit), world.pos_of(world.player()));
    let perch = |tile| is_vacant(world, tile) && is_by_wall(world, tile);
    let far = |tile: Pos| perch(tile) && !tile.within(rules.keeps.get(), player);
    let hidden = dungeon::nearest(world, player, |tile| far(tile) && !in_sight(world, tile));
    let apart = || {
        dungeon::nearest(world, player, |it| {
            perch(it) && !it.within(rules.shies_within.get(), player)
        })
    };
    let Some(tile) = hidden.or_else(apart) else { return };
    Event::new(event).on(world, unit).at(from).show(world);
    traces::scratch(world, from, rules);
    dungeon::place(world, unit, tile);
}
