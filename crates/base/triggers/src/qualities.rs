//! What triggers do, as numbers that a bot can weigh.

use abilities::{Gist, Measure, Who};
use combat::{Qualities, Quality};
use engine::prelude::*;

use crate::change::Change;
use crate::event::On;
use crate::trigger::Rule;

/// How many triggers it has that no other quality tells of.
pub static TRIGGERS: Quality = Quality::new("triggers");
/// The percentage that its bearer's strikes gain for each other enemy beside their target.
pub static FLANKS: Quality = Quality::new("flanks");
/// The percentage of a wound that whoever dealt it suffers.
pub static THORNS: Quality = Quality::new("thorns");
/// The percentage of its bearer's health that comes back by itself in 100 turns.
pub static REGENERATES: Quality = Quality::new("knits");

pub(crate) fn note(rule: &Rule, qualities: &mut Qualities) {
    let is_certain = rule.once.is_none() && rule.cooldown.is_none() && rule.chance >= Fraction::ONE;
    let gist = rule.effects.first().and_then(|it| it.gist());
    let percent = match gist {
        Some(Gist::Harm(Who::Other, amount)) => amount.factor_of(Measure::Amount),
        Some(Gist::Healing(Who::Self_, amount)) => amount.factor_of(Measure::MaxHealth),
        _ => None,
    };
    let (percent, every) = (percent.map(|it| it.as_percent().min(100_000)), rule.every.get());
    match (&rule.on, gist, percent, &rule.changes[..]) {
        _ if !is_certain => qualities.add(&TRIGGERS, 1),
        (On::Hurt, Some(Gist::Harm(..)), Some(percent), _) => {
            qualities.add(&THORNS, percent / every)
        }
        (On::Block, Some(Gist::Harm(..)), Some(percent), _) => {
            qualities.reflects = qualities.reflects.saturating_add(percent / every);
        }
        (On::Turn, Some(Gist::Healing(..)), Some(percent), _) => {
            qualities.add(&REGENERATES, (percent * 100 / every).max(1));
        }
        (On::Strike, _, _, [Change::Raise { by, per: Measure::Flankers }]) => {
            qualities.add(&FLANKS, by.as_percent());
        }
        (On::BeforeHit, _, _, [Change::Plus(amount)]) if let Some(damage) = amount.as_fixed() => {
            qualities.extra_damage = qualities.extra_damage.saturating_add(damage / every);
        }
        _ => qualities.add(&TRIGGERS, 1),
    }
}
