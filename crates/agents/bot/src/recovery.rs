//! Getting health and energy back between fights.

use rules::{AbilityView, Aim, AimKind, Command};

use crate::memory::Memory;
use crate::situation::{Situation, needs_no_enemy, switch};

/// The longest that it rests with nothing else happening.
const LONGEST_REST: u64 = 150;

pub fn recover(now: &Situation, memory: &Memory) -> Option<Command> {
    // Wounds and an empty store are what make a boss deadly.
    let (health, energy) = match (now.is_sealed(), memory.is_frail(now)) {
        (true, _) => (85, 85),
        (false, true) => (70, 70),
        (false, false) => (60, 30),
    };
    let rests = now.player.regains > now.player.upkeep && memory.idle < LONGEST_REST;
    let (wounded, full) = (now.health_below(health), !now.energy_below(97));
    // Energy that would overflow is free to heal with.
    let spare = now.me.ce - now.me.max_ce * if wounded { 50 } else { 80 } / 100;
    let spends = full || (wounded && !now.energy_below(85)) || now.health_below(35);
    let cure = spends.then(|| heal(now, spare.max(now.me.ce / 3))).flatten();
    let patient = now.heals() && rests && !now.health_below(health - 15);
    cure.filter(|_| memory.idle < LONGEST_REST)
        .or_else(|| (wounded && !patient).then(|| bandage(now)).flatten())
        .or_else(|| {
            let wanting = now.energy_below(energy) || (wounded && now.heals() && !full);
            (rests && wanting).then(Command::wait)
        })
}

/// The most healing that wastes nothing and costs no more than `budget`.
fn heal(now: &Situation, budget: i32) -> Option<Command> {
    let missing = now.me.max_hp - now.me.hp;
    let fits = |cost: i32, healing: i32| cost <= budget.min(now.me.ce) && healing <= missing;
    let dose = |it: &AbilityView| match it.aim {
        AimKind::Amount => {
            let choice = it.amounts.iter().rfind(|it| fits(it.cost, it.healing))?;
            Some(Command::ability(&it.id, Aim::Amount(choice.amount)))
        }
        _ => fits(it.cost, it.profile.healing).then(|| switch(it)),
    };
    now.ready().filter(|it| it.profile.healing > 0 && needs_no_enemy(it)).find_map(dose)
}

fn bandage(now: &Situation) -> Option<Command> {
    let missing = now.me.max_hp - now.me.hp;
    let cure = now.cures().find(|it| {
        let useful = it.profile.is_some_and(|it| it.healing <= missing) || now.health_below(40);
        // An elixir heals much in one turn, so it is kept for a fight or a grave wound.
        let at_hand = now.usage(it).map(|_| it.unusable.is_none() && now.health_below(45));
        useful && at_hand.unwrap_or(it.refusal.is_none())
    })?;
    if let Some(verb) = now.usage(cure) {
        return Some(verb.command(&cure.id, Aim::None));
    }
    if !cure.equipped {
        return Some(Command::equip(&cure.id));
    }
    let tool = now.player.tool.as_ref().filter(|it| it.id == cure.id && needs_no_enemy(it))?;
    tool.refusal.is_none().then(|| Command::tool(Aim::None))
}
