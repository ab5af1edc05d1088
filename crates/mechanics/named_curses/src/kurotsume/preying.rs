//! What its claw is good for: striking as it did, at the hurt and the busy.

use combat::{Delivery, Explained, Hit, Sheets, add_explained, health};
use engine::prelude::*;

const PRESS: i32 = Hit::BONUS + 23;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Preys>(app);
    app.add_stage(PRESS, press);
}

/// On the player: they and their summons hit harder where an enemy is badly hurt, or has announced
/// an attack.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Preys {
    /// The share that is added to such a hit.
    #[serde(deserialize_with = "engine::share")]
    bonus: Fraction,
    /// The share of health under which an enemy is badly hurt.
    #[serde(deserialize_with = "engine::share")]
    below: Fraction,
}

impl Part for Preys {
    const NAME: &'static str = "preys";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Preys {
    fn explain(&self, _: &World) -> Text {
        let (bonus, below) = (self.bonus.as_percent(), self.below.as_percent());
        text!("preys", bonus = bonus, below = below)
    }
}

fn press(world: &mut World, hit: &mut Hit) {
    let ours = |unit| matches!(world.side_of(unit), Side::Player | Side::Ally);
    let aimed = matches!(hit.delivery, Delivery::Direct | Delivery::Sure);
    if !aimed || !hit.attacker.is_some_and(ours) || ours(hit.target) {
        return;
    }
    let Some((source, preys)) = world.sheet(world.player()).parts::<Preys>().next() else { return };
    let hurt = health(world, hit.target) < preys.below.ceil(world.stats(hit.target).health);
    if hurt || telegraphs::is_pending(world, hit.target) {
        hit.damage = hit.damage.saturating_add(preys.bonus.round(hit.damage));
        hit.sum.note(|| source.name.clone(), hit.damage);
    }
}
