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
    let build = Build::of(now, memory).led_by_technique(now, memory);
    let style = crate::drafting::style(now, memory);
    let lean = |id: &String| match style {
        Some(style) if style.learns.contains(id) => 10.0,
        Some(style) => style.upgrades.get(id).map_or(1.0, |&percent| f64::from(percent) / 100.0),
        None => 1.0,
    };
    let rate = |offer: &Offer| {
        let gain =
            offer.profile.map_or_else(|| build.gain(&offer.qualities), |it| build.lesson(&it));
        let gain =
            if lean(&offer.id) > 1.0 && offer.profile.is_some() { gain.max(0.1) } else { gain };
        lean(&offer.id) * gain / f64::from(offer.price.max(1))
    };
    let offers = now.player.list::<Upgrades>().iter().chain(now.player.list::<Lessons>());
    let rated = offers.filter(|it| it.refusal.is_none()).map(|it| (it, rate(it)));
    let best = rated.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
    Some(best.map_or_else(ProgressView::finish, |(offer, _)| offer.command.clone()))
}
