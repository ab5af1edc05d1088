//! Getting health and energy back.

use rules::{Aim, Command};

use crate::situation::{AMPLIFICATION, BANDAGE, HEALING, Situation, is_using, status};

const BANDAGE_HEALS: i32 = 10;
const ENERGY_PER_HEALTH: i32 = 2;

/// Heals in the middle of a fight, if health is low and the turn gains more than it loses.
pub fn first_aid(now: &Situation) -> Option<Command> {
    let poison = if status(now.me, "poison") > 0 { 3 } else { 0 };
    let incoming = now.incoming();
    let urgent = match incoming {
        0 => now.health_below(40),
        _ => now.me.hp <= incoming + poison && incoming < BANDAGE_HEALS,
    };
    urgent.then(|| patch_up(now))?
}

/// The larger of the cures at hand.
pub fn patch_up(now: &Situation) -> Option<Command> {
    let plenty = now.me.ce >= 2 * BANDAGE_HEALS * ENERGY_PER_HEALTH;
    plenty.then(|| heal(now, now.me.ce)).flatten().or_else(|| bandage(now))
}

/// Heals and rests between fights.
pub fn recover(now: &Situation) -> Option<Command> {
    // Wounds and an empty store are what make a boss deadly.
    let (health, energy) = if now.is_sealed() { (85, 75) } else { (65, 50) };
    let wounded = now.health_below(health);
    if now.known(HEALING).is_none() {
        let cure = wounded.then(|| bandage(now)).flatten();
        return cure.or_else(|| now.energy_below(energy).then(Command::wait));
    }
    // Energy that would overflow is free to heal with.
    let full = now.me.ce + now.me.generation > now.me.max_ce;
    let spare = now.me.max_ce * (100 - energy) / 100;
    let cure = match full {
        true => heal(now, spare),
        false => now.health_below(health - 15).then(|| bandage(now)).flatten(),
    };
    cure.or_else(|| (now.energy_below(energy) || (wounded && !full)).then(Command::wait))
}

fn heal(now: &Situation, budget: i32) -> Option<Command> {
    let useful = (now.me.max_hp - now.me.hp) * ENERGY_PER_HEALTH;
    let mut amounts = now.ready(HEALING)?.amounts.iter();
    let choice = amounts.rfind(|it| it.cost <= budget.min(now.me.ce) && it.amount <= useful)?;
    Some(Command::ability(HEALING, Aim::Amount(choice.amount)))
}

fn bandage(now: &Situation) -> Option<Command> {
    let useful = now.me.max_hp - now.me.hp >= BANDAGE_HEALS && !is_using(now.me, AMPLIFICATION);
    let stack = now.item(BANDAGE).filter(|_| useful)?;
    Some(if stack.equipped { Command::tool(Aim::None) } else { Command::equip(BANDAGE) })
}
