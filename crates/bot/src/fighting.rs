//! Melee: whom to strike, and how to get the first blow.

use rules::{Command, Pos, UnitView};

use crate::arming::{self, Plan};
use crate::evading::is_untouchable;
use crate::memory::Memory;
use crate::situation::{Situation, threat};
use crate::techniques;

/// Turns to wait for an enemy that does not come.
const PATIENCE: u32 = 6;
/// Turns after which a fruitless chase is given up.
pub const LONGEST_CHASE: u32 = 40;
/// The most steps back to a narrow place.
const LONGEST_RETREAT: i32 = 4;

pub fn fight(now: &Situation, memory: &mut Memory) -> Option<Command> {
    if let Some(command) = strike(now) {
        memory.waited = 0;
        return Some(command);
    }
    let worth_it = |it: &&UnitView| memory.chased < LONGEST_CHASE || it.boss_power.is_some();
    let enemies = now.seen.enemies().filter(worth_it);
    let (nearest, _) = enemies
        .filter_map(|enemy| Some((enemy, now.paths.steps(enemy.pos)?)))
        .min_by_key(|&(enemy, steps)| (!enemy.aware, steps))?;
    memory.quarry = Some(nearest.pos);
    // An enemy that has not noticed can wait until the bot has rested.
    if !nearest.aware {
        return None;
    }
    arming::brace(now).or_else(|| {
        memory.chased += 1;
        meet(now, memory, nearest)
    })
}

/// Strikes the adjacent enemy whose death saves the most health soonest.
pub fn strike(now: &Situation) -> Option<Command> {
    let targets = now.enemies_beside(now.me.pos).filter(|it| !is_untouchable(now, it));
    let (target, plan) = targets
        .map(|enemy| (enemy, Plan::best(now, enemy)))
        .max_by_key(|(enemy, plan)| threat(enemy) * 100 / plan.actions)?;
    plan.prepare(now).or_else(|| now.paths.first_step(target.pos).map(Command::step))
}

/// Whoever steps beside the other is struck first, so the last step is left to the enemy.
fn meet(now: &Situation, memory: &mut Memory, enemy: &UnitView) -> Option<Command> {
    let pack = || now.seen.enemies().filter(|it| it.aware);
    let outnumbered = pack().count() > 1 && pack().map(threat).sum::<i32>() * 3 > now.me.hp;
    let next = now.me.pos + now.paths.first_step(enemy.pos)?;
    let exposed = now.enemies_beside(next).next().is_some();
    let patience = if enemy.boss_power.is_some() { PATIENCE * 3 } else { PATIENCE };
    if memory.waited >= patience || !(outnumbered || exposed) {
        return now.walk_to(enemy.pos);
    }
    memory.waited += 1;
    let retreat = if outnumbered { narrows(now).and_then(|it| now.walk_to(it)) } else { None };
    retreat.or_else(|| techniques::cast(now, enemy)).or(Some(Command::wait()))
}

/// A near tile that few can strike at once, and that the bot gets to first.
fn narrows(now: &Situation) -> Option<Pos> {
    let lead = |pos: Pos, steps: i32| {
        now.seen
            .enemies()
            .all(|it| (it.pos.x - pos.x).abs().max((it.pos.y - pos.y).abs()) > steps + 1)
    };
    let near = now.paths.nearest_first().take_while(|&(_, steps)| steps <= LONGEST_RETREAT);
    near.filter(|&(pos, steps)| now.is_free(pos) && lead(pos, steps))
        .map(|(pos, _)| pos)
        .find(|&pos| now.ground.exits(pos).count() <= 2)
}
