//! The parts that vows give and take with.

use abilities::Shaping;
use combat::{Delivery, Explained, Hit, Qualities, Sheets, add_explained};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Boosts>(app);
    add_explained::<ExtraDamage>(app);
    app.add_answer(Shaping::BOOSTS, boost).add_stage(Hit::BONUS, add_damage);
}

/// Strengthens some techniques at no extra cost.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Boosts {
    /// The abilities with this tag.
    tag: Id<Tag>,
    /// What their damage is multiplied by.
    by: Fraction,
}

impl Part for Boosts {
    const NAME: &'static str = "boosts";
}

impl Explained for Boosts {
    fn note(&self, qualities: &mut Qualities) {
        qualities.boost = self.by.floor(100 + qualities.boost) - 100;
    }

    fn explain(&self, _: &World) -> Text {
        text!("boosts", factor = self.by.to_string())
    }
}

fn boost(world: &World, shaping: &mut Shaping) {
    for (_, boosts) in world.sheet(shaping.user).parts::<Boosts>() {
        if world.table()[shaping.id].tags.contains(&boosts.tag) {
            shaping.boost = shaping.boost * boosts.by;
            shaping.boost_name = text!("term-boost");
        }
    }
}

/// Added to each of its direct hits.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct ExtraDamage(Amount);

impl Part for ExtraDamage {
    const NAME: &'static str = "extra_damage";
}

impl Explained for ExtraDamage {
    fn note(&self, qualities: &mut Qualities) {
        qualities.extra_damage += self.0.get();
    }

    fn explain(&self, _: &World) -> Text {
        text!("extra-damage", damage = self.0.get())
    }
}

fn add_damage(world: &mut World, hit: &mut Hit) {
    if let Some(attacker) = hit.attacker.filter(|_| hit.delivery == Delivery::Direct) {
        for (source, extra) in world.sheet(attacker).parts::<ExtraDamage>() {
            hit.damage += extra.0.get();
            hit.sum.note(|| source.name.clone(), hit.damage);
        }
    }
}
