//! Upgrades and lessons.

use rules::{Command, Lessons, Offer, ProgressView, Upgrades};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// Spends an advancement, then finishes it at once, as a player at the screen has to.
pub fn advance(now: &Situation, memory: &Memory) -> Option<Command> {
    if !ProgressView::of(now.player).can_advance {
        return None;
    }
    let build = Build::of(now, memory);
    let rate = |offer: &Offer| {
        let gain =
            offer.profile.map_or_else(|| build.gain(&offer.qualities), |it| build.lesson(&it));
        gain / f64::from(offer.price.max(1))
    };
    let offers = now.player.list::<Upgrades>().iter().chain(now.player.list::<Lessons>());
    let rated = offers.filter(|it| it.refusal.is_none()).map(|it| (it, rate(it)));
    let best = rated.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
    Some(best.map_or_else(ProgressView::finish, |(offer, _)| offer.command.clone()))
}
