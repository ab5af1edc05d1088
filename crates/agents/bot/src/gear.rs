//! What to wear, and the vows that trade gear for power. A fight chooses weapon and tool itself.

use rules::{Command, ItemView, Qualities};
use vows::{VowView, Vows};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;
use crate::{food, rings};

const MARGIN: f64 = 1.5;

pub fn is_weapon(qualities: &Qualities) -> bool {
    qualities.weapon != 0 || qualities.curses
}

/// Whether another carried weapon is at least as good in every way that a fight is weighed by.
pub fn is_outdone(now: &Situation, weapon: &ItemView) -> bool {
    let rank = |it: &ItemView| (it.qualities.weapon, it.qualities.curses, it.qualities.stats.power);
    let own = rank(weapon);
    now.player.items.iter().filter(|it| it.refusal.is_none() && is_weapon(&it.qualities)).any(
        |it| {
            let other = rank(it);
            other.0 >= own.0
                && other.1 >= own.1
                && (other > own || other == own && it.id < weapon.id)
        },
    )
}

fn is_worn(now: &Situation, item: &ItemView) -> bool {
    let Qualities { roots, stuns, festers, .. } = item.qualities;
    let harmless = !roots && !stuns && festers == 0;
    rings::hands(now, item) == 1
        && item.profile.is_none()
        && !is_weapon(&item.qualities)
        && harmless
}

/// Puts on the best of each slot, whenever something new is carried.
pub fn dress(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let (items, stamp) =
        (&now.player.items, (now.player.items.len(), now.me.active.len(), food::is_short(now)));
    if memory.dressed == Some(stamp) {
        return None;
    }
    let build = Build::of(now, memory);
    // The margin keeps two items that are nearly as good from changing places for ever.
    let improves = |item: &&ItemView| {
        let rival = items.iter().find(|it| it.equipped && it.slot == item.slot);
        let worth = |it: &ItemView| build.gain(&it.qualities) - rings::board(now, it);
        worth(item) > rival.map_or(0.0, |it| worth(it).max(0.0) * MARGIN)
    };
    let mut stowed =
        items.iter().filter(|it| !it.equipped && it.refusal.is_none() && is_worn(now, it));
    // Each is weighed while the other is worn, so two can each seem the better.
    let change = stowed.find(|it| !memory.tried_on.contains(&it.id) && improves(it));
    memory.dressed = change.is_none().then_some(stamp);
    match change {
        Some(item) => memory.tried_on.push(item.id.clone()),
        None => memory.tried_on.clear(),
    }
    change.map(|it| Command::equip(&it.id))
}

pub fn is_worth_a_walk(now: &Situation, item: &ItemView) -> bool {
    item.unknown
        || item.profile.is_some()
        || (now.count(&item.id) == 0 && !item.qualities.is_empty())
}

/// Keeps a vow that strengthens the character for as long as it costs no weapon that matters.
pub fn swear(now: &Situation) -> Option<Command> {
    let wanted = |vow: &VowView| {
        let Qualities { boost, hinders, roots, stuns, festers, stats, .. } = vow.qualities;
        let armed = now.player.items.iter().any(|it| is_weapon(&it.qualities));
        let harms = roots || stuns || festers > 0 || stats.health < 0 || stats.attack < 0;
        let helps = boost > 0 || stats.attack > 0 || stats.power > 0 || stats.efficiency > 0;
        helps && !harms && !(hinders && (armed || boost == 0))
    };
    let mut vows = now.player.list::<Vows>().iter().filter(|it| it.witnesses_gain.is_none());
    let due = vows.find(|it| it.refusal.is_none() && it.active != wanted(it))?;
    (!due.takes_turn || now.seen.enemies().all(|it| !it.aware)).then(|| due.command.clone())
}
