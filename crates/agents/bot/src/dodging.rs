//! Getting out of announced attacks and off ground that hurts, and staying out.

use rules::{Command, Pos, UnitView, Visit};
use telegraphs::Telegraphs;
use traps::Tells;

use crate::memory::Memory;
use crate::siege;
use crate::situation::{Situation, tiles_of};

/// The turns left before a tile hurts; none if nothing says that it will.
pub fn fuse(now: &Situation, pos: Pos) -> Option<u32> {
    let map = &now.seen.map;
    // A trap goes off under a step, and not under whoever stands there already.
    let trapped = pos != now.me.pos && Tells::warn_of(map, pos);
    let burns = trapped || map.terrain(pos).is_some_and(|it| it.danger > 0 && !it.trap);
    let omens = now.seen.list::<Telegraphs>().iter().filter(|omen| omen.tiles.contains(&pos));
    omens.map(|omen| omen.turns).chain(burns.then_some(1)).min()
}

/// A step toward safe ground. Beside an enemy a [fight](crate::fight) weighs that with its other plans.
pub fn dodge(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let here = now.me.pos;
    fuse(now, here)?;
    memory.known_map.survey(now);
    let is_beside = |it: &UnitView| tiles_of(it).any(|tile| memory.known_map.joins(here, tile));
    if siege::targets(now).any(is_beside) && !memory.is_walking_away() {
        return None;
    }
    now.step(*way_off(now, memory)?.first()?)
}

/// The tiles to the nearest ground that is not about to hurt.
pub fn way_off(now: &Situation, memory: &Memory) -> Option<Vec<Pos>> {
    let here = now.me.pos;
    fuse(now, here).filter(|_| !now.player.cannot_move && !memory.known_map.reckless)?;
    let goals = siege::goals(now, memory);
    let known_map = &memory.known_map;
    let to_enemy = |pos: Pos| goals.iter().map(|&tile| pos.steps_to(tile)).min();
    // Of the nearest safe tiles, the one from which the fight goes on soonest.
    let mut best: Option<(i32, Option<i32>, Pos)> = None;
    let search = known_map.search([here], |pos, steps| {
        if best.is_some_and(|(least, ..)| steps > least) {
            return Visit::Stop;
        }
        let trapped = Tells::warn_of(&now.seen.map, pos);
        if !known_map.is_passable(pos) || trapped || now.has_enemy_at(pos) {
            return Visit::EndHere;
        }
        let choice = (steps, to_enemy(pos), pos);
        if fuse(now, pos).is_none() && best.is_none_or(|best| choice < best) {
            best = Some(choice);
        }
        Visit::Cross
    });
    search.path_to(best?.2)
}

/// Whether a step would lead from safe ground onto some that is about to hurt.
pub fn is_rash(now: &Situation, memory: &Memory, to: Pos) -> bool {
    !memory.known_map.reckless && fuse(now, to).is_some() && fuse(now, now.me.pos).is_none()
}
