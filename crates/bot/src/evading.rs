//! What a boss does that cannot be fought: its domain, and Neutral Limitless.
//!
//! Both drain the boss's energy quickly, so both can be outlasted. Domain Amplification is the way
//! out of the first and through the second.

use std::cmp::Reverse;

use rules::{Aim, Command, Pos, UnitView};

use crate::situation::{AMPLIFICATION, Situation, is_using};
use crate::{arming, fighting, recovery};

const BARRIER: &str = "neutral_limitless";
/// The energy with which a Gojo boss raises its barrier again.
const BARRIER_ENERGY: i32 = 90;
/// How many steps of a flight are planned.
const FLIGHT: i32 = 12;

pub fn evade(now: &Situation) -> Option<Command> {
    let covered = |pos: Pos| now.hostile_domains().any(|it| it.tiles.contains(&pos));
    let shielded = now.seen.enemies().find(|it| {
        let raises = it.kind == "boss_gojo" && it.ce >= BARRIER_ENERGY;
        (raises || is_using(it, BARRIER)) && now.paths.steps(it.pos).is_some_and(|steps| steps <= 2)
    });
    let amplified = is_using(now.me, AMPLIFICATION);
    if amplified && !covered(now.me.pos) && shielded.is_none() {
        return Some(Command::ability(AMPLIFICATION, Aim::None));
    }
    let boss_in_reach = now
        .enemies_beside(now.me.pos)
        .any(|enemy| enemy.boss_power.is_some() && !is_untouchable(now, enemy));
    if boss_in_reach {
        return None;
    }
    if covered(now.me.pos) {
        let outside = now.paths.nearest_first().find(|&(it, _)| now.is_free(it) && !covered(it));
        let escape = outside.filter(|_| now.can_move()).and_then(|(pos, _)| now.walk_to(pos));
        return amplify(now).or(escape).or_else(|| Some(hold_out(now)));
    }
    if now.hostile_domains().next().is_some() {
        return Some(hold_out(now));
    }
    let boss = shielded.filter(|_| !amplified)?;
    // Amplifying takes a turn, which an adjacent boss would use.
    let adjacent = now.ground.joins(now.me.pos, boss.pos);
    let early = if adjacent { None } else { amplify(now) };
    early.or_else(|| {
        is_untouchable(now, boss)
            .then(|| flee(now, boss).or_else(|| amplify(now)).unwrap_or_else(|| hold_out(now)))
    })
}

/// Whether a strike at this enemy would be stopped by its barrier.
pub fn is_untouchable(now: &Situation, enemy: &UnitView) -> bool {
    is_using(enemy, BARRIER) && !is_using(now.me, AMPLIFICATION)
}

fn amplify(now: &Situation) -> Option<Command> {
    now.ready(AMPLIFICATION)
        .filter(|it| !it.active && now.me.ce + now.me.generation >= it.upkeep * 2)
        .map(|it| Command::ability(&it.id, Aim::None))
}

fn hold_out(now: &Situation) -> Command {
    let command = fighting::strike(now).or_else(|| arming::brace(now));
    command.or_else(|| recovery::patch_up(now)).unwrap_or_else(Command::wait)
}

/// A pursuer that has to step cannot strike, so a flight costs only what it casts.
fn flee(now: &Situation, boss: &UnitView) -> Option<Command> {
    let pursuit = now.ground.paths(boss.pos, |_| true);
    let lead = |pos| pursuit.steps(pos).unwrap_or(i32::MAX);
    let safe = |pos| now.is_free(pos) && lead(pos) > 1;
    let flight = now.ground.paths(now.me.pos, safe);
    let (goal, _) = flight
        .nearest_first()
        .skip(1)
        .filter(|&(pos, steps)| steps <= FLIGHT && safe(pos) && lead(pos) > steps)
        .min_by_key(|&(pos, _)| Reverse(lead(pos)))?;
    flight.first_step(goal).filter(|_| now.can_move()).map(Command::step)
}
