//! Relics, curses and spare items at a shop's counter.

use rules::{Command, Offer};
use trade::TradeView;

use crate::memory::Memory;
use crate::situation::Situation;
use crate::{drafting, gear};

/// The coins that are kept for food and bandages.
const RESERVE: u32 = 8;
/// With this many, a shop is worth a walk.
pub const WEALTH: u32 = 70;

pub fn trade(now: &Situation, memory: &Memory) -> Option<Command> {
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
    let relics = counter.relics.iter().filter(|it| affords(&it.0) && !it.1.has_price);
    let relics = relics
        .map(|(offer, relic)| (offer, drafting::worth(now, memory, relic)))
        .filter(|it| it.1 > 1.2);
    let sale = counter.buys.iter().filter(|it| it.refusal.is_none()).find(is_spare);
    let is_worn =
        |offer: &&Offer| now.player.items.iter().any(|it| it.id == offer.id && it.equipped);
    let merge = counter.merges.iter().filter(is_worn).find(|it| affords(it));
    let deal = merge.or(sale).or_else(|| counter.curses.iter().find(|it| affords(it)));
    deal.or_else(|| relics.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0))
        .map(|it| it.command.clone())
}
