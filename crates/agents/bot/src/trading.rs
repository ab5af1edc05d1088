//! Relics, curses and spare items at a shop's counter.

use rules::{Command, Foresight, Offer};
use trade::TradeView;

use crate::memory::Memory;
use crate::situation::Situation;
use crate::{drafting, fight, gear};

/// The coins that are kept for food and bandages.
const RESERVE: u32 = 8;
/// What a relic has to be worth to be bought.
const GOOD: f64 = 1.2;
/// With this many, a shop is worth a walk.
pub const WEALTH: u32 = 70;

pub fn trade(now: &Situation, memory: &mut Memory, foresight: Foresight) -> Option<Command> {
    let counter = now.seen.get::<TradeView>()?;
    let is_spare = |offer: &&Offer| {
        let item = now.player.items.iter().find(|it| it.id == offer.id);
        item.is_some_and(|it| {
            !it.unknown
                && it.profile.is_none()
                && it.slot.is_some()
                && (it.count > 1
                    || it.harmful
                    || (gear::is_weapon(&it.qualities) && gear::is_outdone(now, it)))
        })
    };
    let affords = |offer: &Offer| offer.refusal.is_none() && offer.price + RESERVE <= now.funds();
    let sale = counter.buys.iter().filter(|it| it.refusal.is_none()).find(is_spare);
    let is_worn =
        |offer: &&Offer| now.player.items.iter().any(|it| it.id == offer.id && it.equipped);
    let merge = counter.merges.iter().filter(is_worn).find(|it| affords(it));
    let deal = merge.or(sale).or_else(|| counter.curses.iter().find(|it| affords(it)));
    let relics = Vec::from_iter(counter.relics.iter().filter(|it| affords(&it.0)));
    if deal.is_some() || relics.is_empty() {
        return deal.map(|it| it.command.clone());
    }
    let purchases = Vec::from_iter(relics.iter().map(|it| &it.0.command));
    let tried = relics.iter().zip(fight::spar(now, memory, foresight, &purchases));
    let rated = tried.map(|(it, saving)| (&it.0, drafting::worth(now, memory, &it.1, saving)));
    let best = rated.filter(|it| it.1 > GOOD).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|it| it.0.command.clone())
}
