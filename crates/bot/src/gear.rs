//! What to wear, and the vows that trade gear for power. A fight chooses weapon and tool itself.

use rules::{Command, ItemView, Qualities, VowView};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

pub fn is_weapon(qualities: &Qualities) -> bool {
    qualities.weapon != 0 || qualities.curses
}

fn is_worn(item: &ItemView) -> bool {
    let Qualities { roots, stuns, festers, .. } = item.qualities;
    let harmless = !roots && !stuns && festers == 0;
    item.slot.is_some() && item.profile.is_none() && !is_weapon(&item.qualities) && harmless
}

/// Puts on the best of each slot, whenever something new is carried.
pub fn dress(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let (items, stamp) = (&now.player.items, (now.player.items.len(), now.me.active.len()));
    if memory.dressed == Some(stamp) {
        return None;
    }
    let build = Build::of(now, memory);
    // The margin keeps two items that are nearly as good from changing places for ever.
    let improves = |item: &&ItemView| {
        let rival = items.iter().find(|it| it.equipped && it.slot == item.slot);
        build.gain(&item.qualities)
            > rival.map_or(0.0, |it| build.gain(&it.qualities).max(0.0) * 1.5)
    };
    let mut stowed = items.iter().filter(|it| !it.equipped && it.refusal.is_none() && is_worn(it));
    let change = stowed.find(improves).map(|it| Command::equip(&it.id));
    memory.dressed = change.is_none().then_some(stamp);
    change
}

pub fn is_worth_a_walk(now: &Situation, item: &ItemView) -> bool {
    item.profile.is_some() || (now.count(&item.id) == 0 && !item.qualities.is_empty())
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
    let mut vows = now.player.vows.iter().filter(|it| it.witnesses_gain.is_none());
    let due = vows.find(|it| it.refusal.is_none() && it.active != wanted(it))?;
    (!due.takes_turn || now.seen.enemies().all(|it| !it.aware)).then(|| due.command.clone())
}
