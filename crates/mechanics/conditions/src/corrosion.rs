//! Rust, which lets through part of what armour would stop.

use combat::{Explained, Hit, Qualities, add_explained};
use engine::prelude::*;

use crate::stacking::statuses_with;

const EAT_THROUGH: i32 = Hit::ARMOUR + 9;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Corrodes>(app);
    // After armour, and before what lessens a hit in other ways.
    app.add_stage(EAT_THROUGH, eat_through);
}

/// On a status: the share of what armour stops that each stack lets through.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Corrodes(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Corrodes {
    const NAME: &'static str = "corrodes";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Corrodes {
    fn note(&self, qualities: &mut Qualities) {
        qualities.add(&crate::CORRODES, self.0.as_percent());
    }

    fn explain(&self, _: &World) -> Text {
        text!("corrodes", share = self.0.as_percent())
    }
}

/// The share of what a unit's armour would stop that gets through its rust.
pub fn corrosion(world: &World, unit: Entity) -> Fraction {
    let each = statuses_with::<Corrodes>(world, unit)
        .map(|(_, stacks, it)| it.0.as_percent().saturating_mul(stacks.min(100) as i32));
    Fraction::percent(each.fold(0, i32::saturating_add).min(100))
}

fn eat_through(world: &mut World, hit: &mut Hit) {
    if hit.softened > 0 {
        let through = corrosion(world, hit.target).round(hit.softened);
        (hit.softened, hit.damage) = (hit.softened - through, hit.damage + through);
        hit.sum.note(|| text!("term-corrosion"), hit.damage);
    }
}
