//! Where to walk when nothing is attacking.

use rules::{Command, ItemView, Pos};

use crate::arming::GEAR;
use crate::fighting::LONGEST_CHASE;
use crate::memory::Memory;
use crate::situation::{BANDAGE, Situation};
use crate::spending;

/// The most steps out of the way to a shop, unless the need is great.
const SHOP_DETOUR: i32 = 6;

/// Clears the floor before leaving it, because every enemy is points.
pub fn explore(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let exit = landmark(now, "stairs_down").filter(|_| !now.is_sealed());
    let shop = landmark(now, "shop").filter(|_| !memory.shopped && spending::needs_shop(now));
    let desperate = now.item(BANDAGE).is_none() && now.health_below(65);
    let handy = |&pos: &Pos| desperate || now.paths.steps(pos) <= Some(SHOP_DETOUR);
    let goal = exit
        .filter(|_| now.seen.floor == now.seen.floors)
        .or_else(|| loot(now))
        .or(shop.filter(handy))
        .or_else(|| quarry(now, memory))
        .or_else(|| frontier(now, memory))
        .or(shop)
        .or(exit)
        .or_else(|| patrol(now, memory))?;
    if exit == Some(goal) && goal == now.me.pos && now.can_move() {
        return Some(Command::stairs());
    }
    now.walk_to(goal)
}

fn nearest(now: &Situation, wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    now.paths.nearest_first().map(|(pos, _)| pos).find(|&pos| wanted(pos))
}

fn landmark(now: &Situation, id: &str) -> Option<Pos> {
    nearest(now, |pos| now.seen.map.terrain(pos).is_some_and(|it| it.feature && it.id == id))
}

fn loot(now: &Situation) -> Option<Pos> {
    let lacks = |id: &str| now.player.has_inventory && GEAR.contains(&id) && now.item(id).is_none();
    let wanted = |item: &ItemView| item.id == "cursed_key" || lacks(&item.id);
    let things = now.seen.things.iter().filter(|thing| thing.item.as_ref().is_some_and(wanted));
    let placed = things.filter_map(|thing| Some((now.paths.steps(thing.pos)?, thing.pos)));
    placed.filter(|&(steps, _)| steps > 0).min().map(|(_, pos)| pos)
}

fn quarry(now: &Situation, memory: &mut Memory) -> Option<Pos> {
    let standable = |pos| now.is_free(pos) || now.seen.unit_at(pos).is_some();
    let worth_it = memory.chased < LONGEST_CHASE;
    memory.quarry =
        memory.quarry.filter(|&pos| worth_it && standable(pos) && now.paths.steps(pos).is_some());
    memory.quarry.inspect(|_| memory.chased += 1)
}

fn frontier(now: &Situation, memory: &Memory) -> Option<Pos> {
    let at_the_edge = |pos: Pos| pos.neighbours().any(|it| now.seen.map.terrain(it).is_none());
    nearest(now, |pos| now.is_free(pos) && !memory.trodden.get(pos) && at_the_edge(pos))
}

/// A boss that was not met has moved, so the bot looks where it has not looked for longest.
fn patrol(now: &Situation, memory: &mut Memory) -> Option<Pos> {
    let tiles = now.paths.nearest_first().map(|(pos, _)| pos).filter(|&pos| now.is_free(pos));
    let kept = memory.patrol.filter(|&pos| now.paths.steps(pos).is_some());
    memory.patrol = kept.or_else(|| tiles.min_by_key(|&pos| memory.last_seen.get(pos)));
    memory.patrol
}
