//! Ground that changes the hits of those who stand on it.

use combat::{Delivery, Hit, afterwards};
use dungeon::Map;
use engine::Subject;
use engine::prelude::*;

use crate::{is_hindered, underfoot};

const FOOTING: i32 = Hit::BONUS + 71;
const THROW_BACK: i32 = Hit::RETALIATION + 71;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Footing>().add_part::<Reflects>();
    app.add_stage(FOOTING, weigh).add_stage(THROW_BACK, throw_back);
}

/// On terrain: it changes the direct hits of whoever stands on it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Footing {
    /// What the damage that they deal is multiplied by.
    #[serde(default = "Fraction::one")]
    pub deals: Fraction,
    /// What the damage that they take is multiplied by.
    #[serde(default = "Fraction::one")]
    pub takes: Fraction,
}

impl Part for Footing {
    const NAME: &'static str = "footing";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// On terrain: whoever is wounded on it by a direct hit throws some of the wound back.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reflects {
    /// The share of the wound.
    #[serde(deserialize_with = "engine::share")]
    pub share: Fraction,
    /// The most of the attacker's maximum health that this takes.
    #[serde(deserialize_with = "engine::share")]
    pub most: Fraction,
}

impl Part for Reflects {
    const NAME: &'static str = "rebounds";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn ground_of(world: &World, unit: Entity) -> Option<Subject> {
    let &id = world.resource::<Map>().0.get(world.pos_of(unit))?;
    Some(Subject::of(id, &world.table()[id].look))
}

fn weigh(world: &mut World, hit: &mut Hit) {
    let Some(attacker) = hit.attacker.filter(|_| hit.delivery == Delivery::Direct) else { return };
    let deals = underfoot::<Footing>(world, attacker)
        .map(|it| (attacker, it.deals, it.deals < Fraction::ONE));
    let takes = underfoot::<Footing>(world, hit.target)
        .map(|it| (hit.target, it.takes, it.takes > Fraction::ONE));
    for (unit, factor, hinders) in deals.into_iter().chain(takes) {
        if factor != Fraction::ONE && (!hinders || is_hindered(world, unit)) {
            hit.damage = factor.round(hit.damage).max(hit.damage.min(1));
            let name = || ground_of(world, unit).map(|it| it.name).unwrap_or_default();
            hit.sum.note(
                || text!("term-footing", ground = name(), share = factor.as_percent()),
                hit.damage,
            );
        }
    }
}

fn throw_back(world: &mut World, hit: &mut Hit) {
    let is_plain = hit.delivery == Delivery::Direct && !hit.triggered && hit.lost > 0;
    let Some(attacker) = hit.attacker.filter(|&it| is_plain && it != hit.target) else { return };
    let Some(mirror) = underfoot::<Reflects>(world, hit.target) else { return };
    let most = mirror.most.ceil(combat::own_max_health(world, attacker));
    let damage = mirror.share.round(hit.lost).min(most);
    if let Some(subject) =
        ground_of(world, hit.target).filter(|_| damage > 0 && is_hindered(world, attacker))
    {
        let back = Hit::new(Some(hit.target), attacker, subject, damage);
        afterwards(world, move |world| {
            Hit { cursed: true, delivery: Delivery::Reflected, ..back }.land(world);
        });
    }
}
