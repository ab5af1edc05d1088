//! What points buy: wares, upgrades and lessons.

use rules::{Command, Offer};

use crate::arming::PIN;
use crate::situation::{AMPLIFICATION, BANDAGE, HEALING, Situation};

/// Attack times Close Combat that kills any boss in one action. More is wasted.
const ENOUGH_DAMAGE: i32 = 230;
/// The floor from which it buys what only the later bosses call for.
const LATE_FLOOR: u32 = 5;

/// Spends an advancement, then finishes it at once, as a player at the screen has to.
pub fn advance(now: &Situation) -> Option<Command> {
    if !now.player.progress.can_advance {
        return None;
    }
    let on_sale = |offer: &&Offer| offer.refusal.is_none();
    let wanted = |it: &&Offer| it.id == HEALING || (it.id == AMPLIFICATION && is_late(now));
    let lesson = now.player.lessons.iter().filter(on_sale).find(wanted);
    let upgrades = now.player.upgrades.iter().filter(on_sale).filter(|it| gain(now, it) > 0);
    let offer = lesson.or_else(|| upgrades.max_by_key(|it| gain(now, it) / it.price.max(1)));
    Some(offer.map_or_else(Command::finish_advancement, |offer| offer.command.clone()))
}

/// The share by which an upgrade raises its stat, weighted by how much that stat matters.
fn gain(now: &Situation, upgrade: &Offer) -> u32 {
    let (me, strikes) = (now.me, now.player.close_combat);
    let offence = if me.attack * strikes < ENOUGH_DAMAGE { 100 } else { 0 };
    let (weight, step, stat) = match upgrade.id.as_str() {
        "attack" => (offence, 2, me.attack),
        "close_combat" => (offence, 1, strikes),
        "health" => (100, 10, me.max_hp),
        "generation" => (20, 1, me.generation),
        "energy" => (20, 10, me.max_ce),
        _ => return 0,
    };
    (1000 * weight * step / stat.max(1)).unsigned_abs()
}

/// Buys what is wanted from the shop underfoot.
pub fn shop(now: &Situation) -> Option<Command> {
    let mut offers = now.seen.shop.iter().flatten();
    offers.find(|it| it.refusal.is_none() && wants(now, &it.id)).map(|it| it.command.clone())
}

/// Whether a shop is worth a walk.
pub fn needs_shop(now: &Situation) -> bool {
    now.player.has_inventory && now.player.progress.points > 0 && wants(now, BANDAGE)
}

fn wants(now: &Situation, id: &str) -> bool {
    let stock = match id {
        // The first points are worth more as upgrades.
        BANDAGE if now.player.progress.grade == "4" => 2,
        BANDAGE => 7,
        PIN if is_late(now) => 1,
        _ => 0,
    };
    now.item(id).map_or(0, |stack| stack.count) < stock
}

fn is_late(now: &Situation) -> bool {
    now.seen.floor >= LATE_FLOOR
}
