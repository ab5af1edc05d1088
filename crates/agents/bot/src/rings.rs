//! What to wear in a slot that takes several items, each of which costs food.

use hunger::ExtraAppetite;
use rules::{Aim, Command, ItemVerb, ItemView};

use crate::food;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// What a percent of appetite costs, as a share of strength, with food to spare and without.
const APPETITE: (f64, f64) = (0.0005, 0.01);
/// What a percent of health regained in 100 turns is worth.
const KNITTING: f64 = 0.006;
/// What a trigger is worth of which nothing more is known.
const TRIGGER: f64 = 0.05;
/// What a worn item's worth is multiplied by, so that two nearly as good do not change places.
const HABIT: f64 = 2.0;

/// How many items an item's slot takes.
pub fn hands(now: &Situation, item: &ItemView) -> usize {
    now.player.slots.iter().filter(|&slot| Some(slot) == item.slot.as_ref()).count()
}

/// What an item's appetite costs.
pub fn board(now: &Situation, item: &ItemView) -> f64 {
    f64::from(ExtraAppetite::of(item)) * if food::is_short(now) { APPETITE.1 } else { APPETITE.0 }
}

/// It takes turns, so it waits until nobody is aware.
pub fn change(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let rings: Vec<&ItemView> = now.player.items.iter().filter(|it| hands(now, it) > 1).collect();
    let hands = hands(now, rings.first().filter(|_| now.seen.enemies().all(|it| !it.aware))?);
    let build = Build::of(now, memory);
    let worth = |ring: &ItemView| {
        let gain = build.gain(&ring.qualities)
            + f64::from(ring.qualities.get(&triggers::REGENERATES)) * KNITTING
            + f64::from(ring.qualities.get(&triggers::TRIGGERS)) * TRIGGER;
        match ring {
            _ if ring.stuck.is_some() => f64::MAX,
            _ if ring.harmful || (!ring.equipped && memory.taken_off.contains(&ring.id)) => -1.0,
            _ if ring.unknown => f64::from(!food::is_short(now)),
            _ => gain * if ring.equipped { HABIT } else { 1.0 } - board(now, ring),
        }
    };
    let mut ranked: Vec<_> = rings.into_iter().map(|ring| (ring, worth(ring))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (wanted, rest) = ranked.split_at(ranked.partition_point(|it| it.1 > 0.0).min(hands));
    let off = rest
        .iter()
        .find(|it| it.0.equipped && it.0.stuck.is_none())
        .map(|it| (ItemVerb::UNEQUIP, it.0));
    let on = wanted.iter().find(|it| !it.0.equipped && it.0.refusal.is_none());
    let (verb, ring) = off.or(on.map(|it| (ItemVerb::EQUIP, it.0)))?;
    memory.taken_off.extend(ring.equipped.then(|| ring.id.clone()));
    Some(verb.command(&ring.id, Aim::None))
}
