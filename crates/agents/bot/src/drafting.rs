//! Choosing perks, relics and vows, and the style that they add up to.

use drafts::{BoonView, DraftView, Perks, Rarity, StyleView, Styles};
use rules::{Command, Foresight, Seed};

use crate::fight::spar;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// Under this, the best offer is rerolled if coins are plentiful.
const POOR: f64 = 1.1;
/// What a saving in one rehearsed fight counts for, beside what an offer says of itself.
const SPARRING: f64 = 1.5;

/// The one of some styles that a bot sets out with on a seed.
pub fn first_style(styles: &[StyleView], seed: Seed) -> Option<&StyleView> {
    // Clans take seeds in turn, so the seed's own remainder would tie a style to a clan's place.
    styles.get((seed.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 33) as usize % styles.len().max(1))
}

/// The style that it was told to play, or else the one that its picks so far suit best.
pub fn style<'a>(now: &Situation<'a>, memory: &Memory) -> Option<&'a StyleView> {
    let all = now.player.list::<Styles>();
    let first = first_style(all, now.seen.seed)?;
    let support = |style: &&StyleView| {
        let held = now
            .player
            .list::<Perks>()
            .iter()
            .filter(|it| it.styles.iter().any(|it| it.0 == style.id));
        // Its birth was spent on the first.
        held.map(|it| it.rank).sum::<u32>() + if style.id == first.id { 3 } else { 0 }
    };
    all.iter()
        .find(|it| Some(&it.id) == memory.style.as_ref())
        .or_else(|| all.iter().max_by_key(support))
}

/// About 1 for something that is of some use, and 2 for what the build is made of. `saving` is
/// the share of a fight's loss that it [was seen](spar) to save.
pub fn worth(now: &Situation, memory: &Memory, boon: &BoonView, saving: f64) -> f64 {
    let own = style(now, memory).map(|it| &it.id);
    let fit = match boon.styles.iter().any(|it| Some(&it.0) == own) {
        // What suits every style is the making of none.
        true if boon.styles.len() == now.player.list::<Styles>().len() => 1.25,
        true => 1.7,
        false if boon.styles.is_empty() => 1.0,
        false => 0.8,
    };
    let rarity = match boon.rarity {
        Some(Rarity::Rare) => 1.1,
        Some(Rarity::Epic | Rarity::Boss) => 1.2,
        Some(Rarity::Legendary) => 1.4,
        _ => 1.0,
    };
    let price = if boon.has_price { 0.85 } else { 1.0 };
    let numbers = Build::of(now, memory).gain(&boon.qualities).clamp(-0.4, 0.4);
    // Near ties go another way in each run, so that a report covers every offer.
    let taste = 0.9 + f64::from(whim(now.seen.seed, &boon.id)) / 1275.0;
    // What suits no way of fighting pays between fights, for as many floors as are left.
    let floors_left =
        (1.0 - f64::from(now.seen.floor) / f64::from(now.seen.floors.max(1))).max(0.0);
    let fit = if boon.styles.is_empty() && boon.rarity.is_some() { fit + floors_left } else { fit };
    let focus = if boon.rank > 1 { 1.25 } else { 1.0 };
    (fit * rarity * price * focus + numbers + SPARRING * saving.clamp(-0.6, 0.6)) * taste
}

fn whim(seed: Seed, id: &str) -> u8 {
    let stir = |hash: u64, byte: u8| {
        (hash ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23)
    };
    (id.bytes().fold(seed.0, stir).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as u8
}

/// Answers a draft, if that is the open question.
pub fn draft(now: &Situation, memory: &mut Memory, foresight: Foresight) -> Option<Command> {
    let (draft, options) = (DraftView::asked(now.seen)?, &now.seen.prompt.as_ref()?.options);
    let takes = Vec::from_iter(options.iter().take(draft.offers.len()).map(|it| &it.command));
    let tried = draft.offers.iter().zip(spar(now, memory, foresight, &takes));
    let rated = tried.map(|(it, saving)| worth(now, memory, it, saving)).enumerate();
    let (best, worth) = rated.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let rerolls = worth < POOR && now.funds() >= draft.reroll * 4;
    Some(options.get(if rerolls { draft.offers.len() } else { best })?.command.clone())
}
