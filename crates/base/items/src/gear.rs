//! Armour and weapons.

use combat::{Blow, Delivery, Explained, Hit, Qualities, Sheets, add_explained, factor_label};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Armour>(app);
    add_explained::<Weapon>(app);
    app.add_stage(Hit::ARMOUR, soften).add_answer(Blow::WEAPON, wield);
}

/// Softens direct hits.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Armour {
    /// The share that gets through, rounded down but at least 1.
    #[serde(deserialize_with = "engine::share")]
    leaves: Fraction,
}

impl Part for Armour {
    const NAME: &'static str = "armour";
}

impl Explained for Armour {
    fn note(&self, qualities: &mut Qualities) {
        qualities.armour = 100 - self.leaves.floor(100 - qualities.armour);
    }

    fn explain(&self, _: &World) -> Text {
        text!("armour", percent = 100 - self.leaves.as_percent())
    }
}

fn soften(world: &mut World, hit: &mut Hit) {
    if hit.delivery == Delivery::Direct && hit.damage > 0 {
        for (source, armour) in world.sheet(hit.target).parts::<Armour>() {
            let left = armour.leaves.floor(hit.damage).max(1);
            hit.softened += hit.damage - left;
            hit.damage = left;
            hit.sum.note(|| factor_label(&source.name, armour.leaves), left);
        }
    }
}

/// Improves the strikes that use Attack.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Weapon {
    /// Multiplies Attack, rounded up; 1 if left out.
    #[serde(default = "Fraction::one")]
    attack: Fraction,
    /// Whether the strikes can harm spirits.
    #[serde(default)]
    cursed: bool,
}

impl Part for Weapon {
    const NAME: &'static str = "weapon";
}

impl Explained for Weapon {
    fn note(&self, qualities: &mut Qualities) {
        qualities.weapon = self.attack.floor(100 + qualities.weapon) - 100;
        qualities.curses |= self.cursed;
    }

    fn explain(&self, _: &World) -> Text {
        let stronger = (self.attack != Fraction::ONE)
            .then(|| text!("weapon-attack", factor = self.attack.to_string()));
        let cursed = self.cursed.then(|| text!("weapon-cursed"));
        Text::phrases(stronger.into_iter().chain(cursed))
    }
}

fn wield(world: &World, blow: &mut Blow) {
    if blow.armed {
        for (source, weapon) in world.sheet(blow.attacker).parts::<Weapon>() {
            blow.damage = weapon.attack.ceil(blow.damage);
            blow.sum.note(|| factor_label(&source.name, weapon.attack), blow.damage);
            blow.cursed |= weapon.cursed;
        }
    }
}
