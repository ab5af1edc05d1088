//! Getting out of announced attacks and off ground that hurts, and staying out.

use rules::{Command, Pos, Visit};
use telegraphs::Telegraphs;
use traps::Tells;

use crate::memory::Memory;
use crate::siege;
use crate::situation::Situation;

/// The turns left before a tile hurts; none if nothing says that it will.
pub fn fuse(now: &Situation, pos: Pos) -> Option<u32> {
    let map = &now.seen.map;
    // A trap goes off under a step, and not under whoever stands there already.
    let trapped = pos != now.me.pos && Tells::warn_of(map, pos);
    let burns = trapped || map.terrain(pos).is_some_and(|it| it.danger > 0 && !it.trap);
    let omens = now.seen.list::<Telegraphs>().iter().filter(|omen| omen.tiles.contains(&pos));
    omens.map(|omen| omen.turns).chain(burns.then_some(1)).min()
}

/// A step toward safe ground, at the last moment while there is a fight to go on with.
pub fn dodge(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let here = now.me.pos;
    let turns =
        fuse(now, here).filter(|_| !now.player.cannot_move && !memory.known_map.reckless)?;
    memory.known_map.survey(now);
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
    let (steps, _, goal) = best?;
    let engaged = to_enemy(here) == Some(1);
    let burning = now.seen.map.terrain(here).is_some_and(|it| it.danger > 0);
    let worth_it = burning || steps as u32 == turns || !engaged;
    now.step(search.first_step(goal).filter(|_| worth_it)?)
}

/// Whether a step would lead from safe ground onto some that is about to hurt.
pub fn is_rash(now: &Situation, memory: &Memory, to: Pos) -> bool {
    !memory.known_map.reckless && fuse(now, to).is_some() && fuse(now, now.me.pos).is_none()
}
